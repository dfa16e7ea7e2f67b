"""Some ways of paging share their names with others, and the rest of the call tells which it is."""

from collections.abc import Sequence

from api_design_env.grading.read.conventions import Purpose, key_of
from api_design_env.grading.read.parts import Part


def told_apart(inputs: Sequence[Part], outputs: Sequence[Part]) -> tuple[list[Part], list[Part]]:
    """Returns the inputs and outputs, each with the purpose that it has in this call."""
    outputs = list(map(_page_is_no_total, outputs))
    sent = {key_of(part.name) for part in inputs if part.purpose}
    given = {key_of(part.name): part for part in outputs if part.purpose}
    purposes: dict[str, Purpose] = {}
    if "nextrange" in given:  # Heroku
        purposes["range"] = "cursor"
    elif "contentrange" in given and any(part.many for part in outputs):  # PostgREST
        purposes |= {"range": "offset", "contentrange": "total"}
    for name in ("offset", "nextoffset"):  # Asana and Airtable
        if (part := given.get(name)) and part.shape and part.shape.kind == "string":
            purposes |= {"offset": "cursor", name: "cursor"}
    if {"watch", "resourceversion"} <= sent:  # Kubernetes
        purposes["resourceversion"] = "cursor"
    if {"page", "pagetoken"} <= sent:
        # Twilio takes both, and only one finds the rows. Without a total, no one picks a page.
        is_numbered = any(part.purpose == "total" for part in outputs)
        purposes["pagetoken" if is_numbered else "page"] = "paging"

    def settled(part: Part) -> Part:
        is_of_a_row = part.many and part.place == "response"
        purpose = None if is_of_a_row or not part.purpose else purposes.get(key_of(part.name))
        return part._replace(purpose=purpose) if purpose else part

    if not purposes:
        return list(inputs), list(outputs)
    return list(map(settled, inputs)), list(map(settled, outputs))


def _page_is_no_total(part: Part) -> Part:
    """`pages` says how many there are, and `page` only which one this is."""
    is_one_page = part.purpose == "total" and part.name.lower() in ("page", "x-page")
    return part._replace(purpose="paging") if is_one_page else part
