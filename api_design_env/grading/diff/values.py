"""The checks of two versions of one value. Each looks at one level, and none at what is inside."""

from collections.abc import Callable, Iterable, Iterator
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from api_design_env.core.shapes.schema import Lifetime, Schema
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


class Setting(NamedTuple):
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


class Change(NamedTuple):
    old: Schema
    new: Schema
    setting: Setting

    @property
    def given(self) -> Schema:
        """What travels: an old client's request, or the new server's response."""
        return self.old if self.setting.is_sent else self.new

    @property
    def taken(self) -> Schema:
        """What the other end can take."""
        return self.new if self.setting.is_sent else self.old

    def fields(self) -> tuple[dict[str, Schema], dict[str, Schema]]:
        """The old and the new ones that travel in this direction."""
        hidden = "readOnly" if self.setting.is_sent else "writeOnly"
        old, new = (
            {name: it for name, it in schema.fields.items() if it.access != hidden}
            for schema in (self.old, self.new)
        )
        return old, new

    def excess(self, what: str) -> Break:
        """Something that is given, and not taken."""
        if self.setting.is_sent:
            return Break(f"Keep accepting {what} in", "clients may send it")
        return Break(f"Don't return {what} in", "clients don't expect it")


Check = Callable[[Change], Iterable[Break]]


def type_stays(change: Change) -> Iterator[Break]:
    given, taken = change.given.kind, change.taken.kind
    if change.setting.is_exact:
        is_text = change.setting.is_text and given in (*_SCALARS, "any")
        fits = taken == "any" or (is_text and taken == "string")
        fits = fits or (given, taken) == ("integer", "number")
    else:
        # Some notations have no integers, and some no named models.
        is_wider = (change.old.kind, change.new.kind) == ("integer", "number")
        fits = is_wider and (change.setting.is_sent or change.new.text == "number")
        fits = fits or {given, taken} == {"object", "unknown"}
    if given != taken and not fits:
        yield Break("Keep the type of", f"it was {change.old.kind}, and is now {change.new.kind}")


def format_stays(change: Change) -> Iterator[Break]:
    old, new, setting = change
    given, taken = change.given.format, change.taken.format
    if setting.is_exact:
        fits = not taken or taken in (given, *_WIDER_FORMATS.get(given, ()))
        fits = fits or (change.given.kind, taken) == ("integer", "double")
    else:
        is_only_a_date = old.format == "date" and (new.text.strip() == "Date" or "8601" in new.text)
        is_distinct = given in _DISTINCT_FORMATS or taken in _DISTINCT_FORMATS
        narrows = setting.is_sent and old.kind == "string" and not old.format
        fits = given == taken or not new.format or is_only_a_date or not (is_distinct or narrows)
    if not fits:
        was, now = (it.format[:40] or "none" for it in (old, new))
        yield Break("Keep the format of", f"it was {was}, and is now {now}")


def choices_fit(change: Change) -> Iterator[Break]:
    given, taken, setting = change.given.choices, change.taken.choices, change.setting
    if taken is None or (change.taken.may_grow and (given is None or not setting.is_sent)):
        return
    if not setting.is_exact and (not setting.is_sent or (setting.is_text and len(taken) == 1)):
        return  # One value of a parameter is a sample.
    if given is None and change.given.kind == "boolean":
        given = frozenset({"true", "false"})
    if given is None:
        yield change.excess("values outside the enum")
    elif beyond := sorted(_bare(given, setting) - _bare(taken, setting)):
        more = f" and {len(beyond) - _MOST_SHOWN} more" if len(beyond) > _MOST_SHOWN else ""
        yield change.excess(", ".join(it[:40] for it in beyond[:_MOST_SHOWN]) + more)


def _bare(choices: frozenset[str], setting: Setting) -> frozenset[str]:
    """As text, 1 and "1" are the same."""
    return frozenset('"' + it.strip('"') + '"' for it in choices) if setting.is_text else choices


def limits_fit(change: Change) -> Iterator[Break]:
    if not (change.setting.is_exact or change.setting.is_sent):
        return
    given, taken = change.given.limits, change.taken.limits
    names = [
        name
        for name, bound in taken.bounds.items()
        if name not in given.bounds or bound < given.bounds[name]
    ]
    if not all(any(_divides(step, it) for it in given.multiples) for step in taken.multiples):
        names.append("multipleOf")
    names += sorted({name for name, _ in taken.conditions - given.conditions})
    for name in names:
        if change.setting.is_sent:
            yield Break(f"Don't tighten the {name} of", "clients may send what it now refuses")
        else:
            yield Break(f"Don't loosen the {name} of", "clients rely on it")


def _divides(step: float, other: float) -> bool:
    return Fraction(str(other)) % Fraction(str(step)) == 0


def fields_stay(change: Change) -> Iterator[Break]:
    old, new = change.fields()
    for name, was in old.items():
        if name in new:
            found = shorter_life(was.lifetime, new[name].lifetime)
        else:
            found = change.setting.loss(was.lifetime, name in change.old.required)
        yield from (it._replace(name=name) for it in found)


def no_new_requirement(change: Change) -> Iterator[Break]:
    if not change.setting.is_sent:
        return
    old, new = change.fields()
    sent = {it for it in change.old.required if it in old or it not in change.old.fields}
    says_which = change.setting.is_exact or change.old.required
    for name in sorted(change.new.required - (sent if says_which else old.keys())):
        if name in new or name not in change.new.fields:
            yield newly_required()._replace(name=name)
    if change.new.is_closed and not change.old.is_closed:
        yield change.excess("other fields")


def promised_fields_stay(change: Change) -> Iterator[Break]:
    if change.setting.is_exact and not change.setting.is_sent:
        old, new = change.fields()
        for name in sorted(change.old.required - change.new.required):
            if (name in old and name in new) or name not in change.old.fields:
                yield Break("Always return", "it was required", name=name)


def null_fits(change: Change) -> Iterator[Break]:
    """Of a value as a whole, whichever of its forms allows it."""
    given, taken = (schema.forms() for schema in (change.given, change.taken))
    is_taken = any(it.nullable or it.kind in ("any", "unknown") for it in taken)
    if any(it.nullable for it in given) and not is_taken:
        yield change.excess("null")


CHECKS: tuple[Check, ...] = (
    format_stays, choices_fit, limits_fit, fields_stay, no_new_requirement, promised_fields_stay,
)  # fmt: skip
"""For two forms whose types agree."""
