"""Resolves the names that a file uses, and collects those that lead nowhere."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from api_design_env.core.model import DataModel, Entity, Path, Value, snake
from api_design_env.problems.entries import BrokenReferenceError, Place
from api_design_env.problems.references import unknown


class BrokenFileError(ValueError):
    def __init__(self, mistakes: "Mistakes") -> None:
        super().__init__("; ".join(message for _, message in mistakes))
        self.mistakes = mistakes


class Mistakes(list[tuple[Place, str]]):
    """What is wrong with a file, so that its writer hears of everything at once."""

    @contextmanager
    def noted(self) -> Iterator[None]:
        try:
            yield
        except BrokenReferenceError as error:
            self.append((error.place, str(error)))

    def raise_any(self) -> None:
        if self:
            raise BrokenFileError(self)


def one_of(place: Place, what: str, name: str, known: Iterable[str]) -> str:
    if name not in known:
        raise BrokenReferenceError(place, unknown(what, name, list(known)))
    return name


def field_named(place: Place, entity: Entity, written: str) -> str:
    name = snake(written)
    is_a_link = name not in entity.fields and f"{name}_id" in entity.fields
    what = f"field of '{entity.name}' called"
    return one_of(place, what, f"{name}_id" if is_a_link else name, entity.fields)


def path_named(place: Place, model: DataModel, start: str, hops: Iterable[str]) -> Path:
    path: Path = ()
    for written in hops:
        name = model.entity_at(start, path).name
        hop = one_of(place, f"link of '{name}' called", snake(written), model.hops[name])
        path = model.follow(start, path, (hop,))
    return path


def value_named(place: Place, model: DataModel, start: str, dotted: str) -> Value:
    *hops, last = dotted.split(".")
    path = path_named(place, model, start, hops)
    if any(hop.many for hop in model.along(start, path)):
        raise BrokenReferenceError(place, f"'{dotted}' leads to many records; list them in a step")
    entity = model.entity_at(start, path)
    onward, field = entity.value_of(field_named(place, entity, last))
    return Value(path + onward, field)
