"""Writes a world's file, with a TODO wherever only the team knows the truth."""

from collections.abc import Iterator, Mapping, Sequence
from textwrap import indent
from typing import Any

import yaml

from api_design_env.core.model import DataModel
from api_design_env.importing.drafts import Draft
from api_design_env.importing.journeys import Story
from api_design_env.importing.stand_ins import STAND_IN
from api_design_env.importing.wordings import entry_of
from api_design_env.problems.existing import line_of

_WHOSE_RECORDS = (
    "TODO: The description doesn't say whose records this role may reach, so no rule limits them."
)


def world_text(draft: Draft, stories: Sequence[Story], held_out: Sequence[str]) -> str:
    return "\n".join(_blocks(draft, stories, held_out)) + "\n"


def as_yaml(content: object) -> str:
    text = yaml.dump(
        content, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True, width=96
    )
    return text.rstrip("\n")


def _blocks(draft: Draft, stories: Sequence[Story], held_out: Sequence[str]) -> Iterator[str]:
    heading = {key: value for key, value in draft.keys.items() if key not in ("model", "roles")}
    yield _comment("Imported, and yours to edit. Each TODO marks what the description doesn't say.")
    yield as_yaml(heading | ({"held_out": ", ".join(held_out)} if held_out else {}))
    yield "\nmodel:"
    for name, entry in draft.keys["model"].items():
        yield _entry({name: entry}, *_gaps_in_an_entity(entry))
    yield "\nroles:"
    for name, entry in draft.keys["roles"].items():
        yield _entry({name: entry}, *_gaps_in_a_role(entry, draft.model))
    yield "\njourneys:"
    for number, story in enumerate(stories, 1):
        source = ", then ".join(map(line_of, story.endpoints))
        yield _entry([entry_of(story, draft.model)], f"{number}: {source}")


def _gaps_in_an_entity(entry: Mapping[str, Any]) -> Iterator[str]:
    if "transitions" in entry:
        yield "TODO: Put the first status first, and keep only the states that a verb starts from."
    if STAND_IN in entry["fields"] and entry["fields"][STAND_IN].startswith("object"):
        yield f"TODO: Put the record's real fields in place of '{STAND_IN}'."


def _gaps_in_a_role(entry: Mapping[str, Any], model: DataModel) -> Iterator[str]:
    yield _WHOSE_RECORDS
    if entry.get("anonymous"):
        yield "A rule can test a field, as in: reads post if status == 'published'"
    elif owned := [hop for hop in model.hops.get(entry.get("record", ""), {}).values() if hop.many]:
        yield f"Add rules such as: writes {owned[0].target} if {owned[0].link.name} == me"
    else:
        yield "Name its caller's `record`, and add rules such as: reads order if owner_id == me"


def _entry(content: object, *remarks: str) -> str:
    return indent("\n".join((*map(_comment, remarks), as_yaml(content))), "  ")


def _comment(text: str) -> str:
    printable = (character if character.isprintable() else " " for character in text)
    return f"# {''.join(printable)}"
