"""Reads what a conventional input, such as `sort` or `expand`, says in its choices or its words."""

from collections.abc import Iterable, Iterator

from api_design_env.contract import Call
from api_design_env.core import words
from api_design_env.core.model import ID, Entity, Path, Value
from api_design_env.core.shapes import Shape
from api_design_env.grading.read.conventions import BY_NAME, key_of, path_purpose
from api_design_env.grading.read.exact.paths import are_plain_keys
from api_design_env.grading.read.exact.resolver import ExactResolver
from api_design_env.grading.read.names import read_name
from api_design_env.grading.read.part_reader import PartReader
from api_design_env.grading.read.parts import FLAG, Part
from api_design_env.grading.read.routes import read_route

_LONGEST_DESCRIPTION = 60
_AROUND_A_FIELD = frozenset({"asc", "desc", "spec", "attributes", "phase"})
_ORDERS = frozenset(words.stems("newest oldest latest relevance default"))


class ChoiceReader:
    def __init__(
        self, resolver: ExactResolver, call: Call, reader: PartReader, entity: Entity
    ) -> None:
        self.resolver, self.model, self.entity = resolver, resolver.model, entity
        self._call, self._reader = call, reader
        self._names = resolver.vocabulary.on[entity.name]

    def refined(self, part: Part, in_an_action: bool) -> Iterator[Part]:
        """Some conventions say more in their choices or their description, and some must."""
        is_a_reason = in_an_action and "reason" in read_name(part.name).words
        if is_a_reason and part.place != "path":
            is_text = part.choices != FLAG and _holds_text(part.shape)
            yield part._replace(value=None, purpose="reason" if is_text else None, shape=None)
        elif part.purpose in ("expression", "include"):
            yield from self._with_named_fields(part)
        elif part.purpose in ("order", "selection", "search"):
            named = tuple(self.values_in(part.choices or _phrases(part.description)))
            is_known = part.purpose == "search" or all(
                map(self._is_a_choice_of_fields, part.choices)
            )
            yield part._replace(
                purpose=part.purpose if is_known else None, touches=(*part.touches, *named)
            )
        elif part.purpose == "timestamp" and self._reader.reads:
            yield part._replace(purpose="period")
        elif part.purpose == "timestamp" and self._call.method != "POST":
            yield part._replace(purpose="version" if tells_the_version(part) else None)
        elif part.purpose == "timestamp":
            yield part._replace(purpose=None)
        elif part.purpose == "type tag" and part.choices and all(map(self.verbs_of, part.choices)):
            yield part._replace(purpose="command")
        elif part.purpose == "key name":
            yield from self._named_keys(part)
        elif part.purpose == "command":
            yield part if all(map(self.verbs_of, part.choices)) else part._replace(purpose=None)
        elif part.purpose == "idempotency" and part.record:
            yield part._replace(purpose="option")
        elif part.purpose == "reason" and part.choices == FLAG:
            yield part._replace(purpose=None)
        else:
            yield part

    def _named_keys(self, part: Part) -> Iterator[Part]:
        """HubSpot's `idProperty` makes the path's last placeholder stand for another key."""
        named = list(self.values_in(part.choices))
        placeholders = read_route(self._call.path).steps[-1].keys
        are_keys = len(named) == len(part.choices) and are_plain_keys(self.entity, named)
        if not (named and are_keys and placeholders):
            yield part._replace(purpose=None)
            return
        yield part
        yield from (Part(placeholders[-1], "path", value, required=True) for value in named)

    def _is_a_choice_of_fields(self, choice: str) -> bool:
        said = [word for word in words.split(choice) if word not in _AROUND_A_FIELD]
        is_usual = ("query", key_of(" ".join(said))) in BY_NAME or path_purpose(*said) == "view"
        is_usual = is_usual or key_of(" ".join(said)) in _ORDERS
        return not said or choice in FLAG or is_usual or any(self.values_in([choice]))

    def _with_named_fields(self, part: Part) -> Iterator[Part]:
        if part.shape and part.shape.fields:
            return
        after_its_name = self._call.description.lower().partition(key_of(part.name))[2]
        phrases = part.choices or _phrases(part.description) or _phrases(after_its_name)
        named = list(self.values_in(phrases))
        if part.purpose == "include":
            named = [value for value in named if value.record or part.choices]
        by_time = [
            choice
            for choice in part.choices
            if (usual := BY_NAME.get(("query", key_of(choice)))) and usual.purpose == "timestamp"
        ]
        if by_time and part.purpose == "expression":
            yield part._replace(purpose="period", choices=())
        elif not named:
            neighbours: list[Path] = [(hop,) for hop in self.model.hops[self.entity.name]]
            paths: list[Path] = neighbours if part.purpose == "include" else [()]
            touched = (value for path in paths for value in self._reader.every_value(path))
            yield part._replace(purpose=None, touches=tuple(touched))
        if named and part.purpose == "include":
            yield part._replace(touches=tuple(named))
        else:
            yield from (
                part._replace(value=value, required=False, many=True, choices=()) for value in named
            )

    def values_in(self, phrases: Iterable[str]) -> Iterator[Value]:
        for phrase in phrases:
            said = [word for word in words.split(phrase) if word not in _AROUND_A_FIELD]
            if value := self.resolver.meaning(self.entity.name, " ".join(said)).value:
                yield Value(value.record, value.field or ID)

    def verbs_of(self, choice: str) -> frozenset[str]:
        return self._names.transitions(words.split(choice))


def _holds_text(shape: Shape | None) -> bool:
    held = shape.element if shape else None
    if held is None:
        return True
    is_too_short = dict(held.limits).get("maxLength") in (0, 1)
    return not (is_too_short or held.kind == "number" or held.format in ("date", "date-time"))


def _phrases(text: str) -> list[str]:
    """Every run of up to three words."""
    said = words.split(text)[:_LONGEST_DESCRIPTION]
    return [
        " ".join(said[at : at + size]) for size in (3, 2, 1) for at in range(len(said) - size + 1)
    ]


def tells_the_version(part: Part) -> bool:
    return not {"update", "updated", "modified"}.isdisjoint(read_name(part.name).words)
