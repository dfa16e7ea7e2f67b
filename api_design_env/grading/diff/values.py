"""Checks on two versions of one value. Each looks at one level, and none at what is inside."""

from collections.abc import Callable, Iterable, Iterator
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from api_design_env.core.shapes.schema import Lifetime, Schema, as_json
from api_design_env.grading.diff.breaks import Break, newly_required, removal, shorter_life

_SCALARS = ("string", "integer", "number", "boolean")
_WIDER_FORMATS = {
    "int8": ("int16", "int32", "int64"),
    "int16": ("int32", "int64"),
    "int32": ("int64", "double", "decimal"),
    "int64": ("bigint", "decimal"),
    "float": ("double", "decimal"),
    "uri": ("uri-reference", "iri", "iri-reference"),
    "email": ("idn-email",),
    "hostname": ("idn-hostname",),
}
_DISTINCT_FORMATS = ("date", "date-time", "time", "binary")
_MOST_SHOWN = 5


class Direction(NamedTuple):
    """Which way a value travels, and how strictly it is compared."""

    is_sent: bool
    is_exact: bool
    """Both are OpenAPI. In other notations, what is left out may just have gone unsaid."""
    today: date | None
    is_text: bool = False
    """It travels as text, as a parameter does."""

    @property
    def reliance(self) -> str:
        return "clients may send it" if self.is_sent else "clients rely on it"

    def loss(self, was: Lifetime, was_required: bool) -> Iterator[Break]:
        """A response never had to hold what OpenAPI calls optional."""
        if was_required or self.is_sent or not self.is_exact:
            return removal(was, self.today, self.reliance)
        return removal(was, self.today, "it was optional, but clients may use it", False)


class SchemaPair(NamedTuple):
    old: Schema
    new: Schema
    direction: Direction

    @property
    def given(self) -> Schema:
        """What travels: an old client's request, or the new server's response."""
        return self.old if self.direction.is_sent else self.new

    @property
    def taken(self) -> Schema:
        """What the other end can take."""
        return self.new if self.direction.is_sent else self.old

    def fields(self) -> tuple[dict[str, Schema], dict[str, Schema]]:
        """The old and the new ones that travel in this direction."""
        hidden = "readOnly" if self.direction.is_sent else "writeOnly"
        old, new = (
            {
                name: field
                for name, field in schema.fields.items()
                if field.access != hidden and field.kind != "never"
            }
            for schema in (self.old, self.new)
        )
        return old, new

    def excess(self, what: str) -> Break:
        """The break where one side may send `what`, and the other does not accept it."""
        if self.direction.is_sent:
            return Break(f"Keep accepting {what} in", "clients may send it")
        return Break(f"Don't return {what} in", "clients don't expect it")


def type_stays(pair: SchemaPair) -> Iterator[Break]:
    given, taken = pair.given.kind, pair.taken.kind
    if pair.direction.is_exact:
        is_text = pair.direction.is_text and given in (*_SCALARS, "any")
        fits = taken == "any" or (is_text and taken == "string")
        fits = fits or (given, taken) == ("integer", "number")
    else:
        # Some notations have no integers, and some no named models.
        is_wider = (pair.old.kind, pair.new.kind) == ("integer", "number")
        fits = is_wider and (pair.direction.is_sent or pair.new.text == "number")
        fits = fits or {given, taken} == {"object", "unknown"}
    if given != taken and not fits:
        yield Break("Keep the type of", f"it was {pair.old.kind}, and is now {pair.new.kind}")


def format_stays(pair: SchemaPair) -> Iterator[Break]:
    old, new, direction = pair
    given, taken = pair.given.format, pair.taken.format
    if direction.is_exact:
        fits = not taken or taken in (given, *_WIDER_FORMATS.get(given, ()))
        fits = fits or (pair.given.kind, taken) == ("integer", "double")
    else:
        is_only_a_date = old.format == "date" and (new.text.strip() == "Date" or "8601" in new.text)
        is_distinct = given in _DISTINCT_FORMATS or taken in _DISTINCT_FORMATS
        narrows = direction.is_sent and old.kind == "string" and not old.format
        fits = given == taken or not new.format or is_only_a_date or not (is_distinct or narrows)
    if not fits:
        was, now = (schema.format[:40] or "none" for schema in (old, new))
        yield Break("Keep the format of", f"it was {was}, and is now {now}")


def choices_fit(pair: SchemaPair) -> Iterator[Break]:
    given, taken, direction = pair.given.choices, pair.taken.choices, pair.direction
    if taken is None or (pair.taken.may_grow and (given is None or not direction.is_sent)):
        return
    if not direction.is_exact and (
        not direction.is_sent or (direction.is_text and len(taken) == 1)
    ):
        return  # One value of a parameter is a sample.
    if given is None and pair.given.kind == "boolean":
        given = frozenset({"true", "false"})
    if given is None:
        yield pair.excess("values outside the enum")
    elif beyond := sorted(_bare(given, direction) - _bare(taken, direction)):
        more = f" and {len(beyond) - _MOST_SHOWN} more" if len(beyond) > _MOST_SHOWN else ""
        yield pair.excess(", ".join(value[:40] for value in beyond[:_MOST_SHOWN]) + more)


def _bare(choices: frozenset[str], direction: Direction) -> frozenset[str]:
    """As text, 1 and "1" are the same."""
    quoted = ('"' + choice.strip('"') + '"' for choice in choices)
    return frozenset(quoted) if direction.is_text else choices


def limits_fit(pair: SchemaPair) -> Iterator[Break]:
    if not (pair.direction.is_exact or pair.direction.is_sent):
        return
    given, taken = pair.given.limits, pair.taken.limits
    names = [
        name
        for name, bound in taken.bounds.items()
        if name not in given.bounds or bound < given.bounds[name]
    ]
    if not all(any(_divides(step, own) for own in given.multiples) for step in taken.multiples):
        names.append("multipleOf")
    names += sorted({name for name, _ in taken.conditions - given.conditions})
    for name in names:
        if pair.direction.is_sent:
            yield Break(f"Don't tighten the {name} of", "clients may send what it now refuses")
        else:
            yield Break(f"Don't loosen the {name} of", "clients rely on it")


def _divides(step: float, other: float) -> bool:
    return Fraction(str(other)) % Fraction(str(step)) == 0


def fields_stay(pair: SchemaPair) -> Iterator[Break]:
    old, new = pair.fields()
    for name, was in old.items():
        if name in new:
            found = shorter_life(was.lifetime, new[name].lifetime)
        else:
            found = pair.direction.loss(was.lifetime, name in pair.old.required)
        yield from (lost._replace(name=name) for lost in found)


def no_new_requirement(pair: SchemaPair) -> Iterator[Break]:
    if not pair.direction.is_sent:
        return
    old, new = pair.fields()
    sent = {name for name in pair.old.required if name in old or name not in pair.old.fields}
    says_which = pair.direction.is_exact or pair.old.required
    for name in sorted(pair.new.required - (sent if says_which else old.keys())):
        if name in new or name not in pair.new.fields:
            yield newly_required()._replace(name=name)
    if pair.new.is_closed and not pair.old.is_closed:
        yield pair.excess("other fields")


def promised_fields_stay(pair: SchemaPair) -> Iterator[Break]:
    if pair.direction.is_exact and not pair.direction.is_sent:
        old, new = pair.fields()
        for name in sorted(pair.old.required - pair.new.required):
            if (name in old and name in new) or name not in pair.old.fields:
                yield Break("Always return", "it was required", name=name)


def discriminator_stays(pair: SchemaPair) -> Iterator[Break]:
    old, new, _ = pair
    if not (old.subtypes and new.subtypes):
        return
    if old.discriminator != new.discriminator:
        yield Break("Keep the discriminator of", f"it was {old.discriminator[:40]}")
    for value in pair.given.subtypes:
        if value not in pair.taken.subtypes:
            yield pair.excess(f"the {old.discriminator[:40]} {as_json(value[:40])}")


def null_fits(pair: SchemaPair) -> Iterator[Break]:
    """Of a value as a whole, whichever of its forms allows it."""
    given, taken = (schema.forms() for schema in (pair.given, pair.taken))
    is_taken = any(form.nullable or form.kind in ("any", "unknown") for form in taken)
    if any(form.nullable for form in given) and not is_taken:
        yield pair.excess("null")


CHECKS: tuple[Callable[[SchemaPair], Iterable[Break]], ...] = (
    format_stays, choices_fit, limits_fit, fields_stay, no_new_requirement, promised_fields_stay,
)  # fmt: skip
"""For two forms whose types agree."""
