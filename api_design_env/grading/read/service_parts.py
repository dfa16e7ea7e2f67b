"""Accounts for the inputs and outputs of a call that is about no entity, such as a login."""

from collections.abc import Iterator

from api_design_env.core.model import ID
from api_design_env.grading.read.conventions import SERVICES, Convention, key_of
from api_design_env.grading.read.names import read_name
from api_design_env.grading.read.part_names import PartNames
from api_design_env.grading.read.parts import Part, children_of


def service_parts(names: PartNames, whole: Part) -> Iterator[Part]:
    assert whole.shape is not None
    if names.named_type(whole.shape):
        yield whole._replace(name=whole.name or whole.shape.element.text)
    for part in children_of(whole, whole.shape.element.fields):
        yield service_part(names, part, names.convention(part))
        yield from service_parts(names, part)


def service_part(names: PartNames, part: Part, convention: Convention | None) -> Part:
    """It may carry the ids of records, and no more of them."""
    key, is_sent = key_of(part.name), part.place in ("query", "header", "body")
    holds_anything = part.is_open and not (convention and convention.may_be_open)
    if convention and not (holds_anything and names.service not in ("operations", "events")):
        return part._replace(purpose=convention.purpose)
    usual = SERVICES[names.service] if names.service else None
    usual_names = (
        (usual.takes if part.place == "body" else "" if is_sent else usual.returns) if usual else ""
    )
    is_an_old_secret = (
        "secret" in key and names.service == "webhooks" and not is_sent and names.method != "POST"
    )
    is_an_id = read_name(part.name).words[-1:] == (ID,) and names.service not in (None, "login")
    is_known = (key in map(key_of, usual_names.split()) and not is_an_old_secret) or is_an_id
    is_text = (
        part.shape is None
        or part.shape.kind != "boolean"
        or not is_sent
        or key in ("active", "enabled")
    )
    return part._replace(purpose="transport") if is_known and is_text else part
