"""The walk over two versions of a schema, which puts each check to each pair of their parts."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from api_design_env.core.shapes.schema import Schema
from api_design_env.grading.diff.breaks import Break
from api_design_env.grading.diff.values import CHECKS, Change, null_fits, type_stays

_ANY = Schema()
_ITEMS = "[]"
_OTHERS = "*"
_LOOK_AHEAD = 4
"""How many levels decide which variant has become which."""


class _Level(NamedTuple):
    breaks: list[Break]
    inside: list[tuple[str, Change]]


@dataclass(eq=False, slots=True)
class _Stop:
    """A level with its ways onward. Bodies pass the same ones again and again."""

    level: _Level
    onward: list[tuple[str, "_Stop"]] | None = None
    is_harmless: bool = False


class SchemaWalk:
    """Endpoints share schemas, so one walk serves a whole API."""

    def __init__(self) -> None:
        self.levels: dict[tuple[Change, int | None], _Level] = {}
        self.distances: dict[tuple[Change, int], int] = {}
        self.stops: dict[Change, _Stop] = {}

    def breaks(self, root: Change) -> list[Break]:
        """Each is named by the shortest path to it, such as `items[].id`."""
        found = []
        paths = {self._stop(root): ""}
        queue = deque(paths)
        while queue:
            stop = queue.popleft()
            for it in stop.level.breaks:
                found.append(it._replace(name=_joined(paths[stop], it.name)))
            if stop.onward is None:
                inside = ((step, self._stop(it)) for step, it in stop.level.inside)
                stop.onward = [(step, it) for step, it in inside if any(it.level)]
            for step, inner in stop.onward:
                if not (inner in paths or inner.is_harmless):
                    paths[inner] = _joined(paths[stop], step)
                    queue.append(inner)
        for stop in () if found else paths:
            stop.is_harmless = True
        return found

    def _stop(self, change: Change) -> _Stop:
        if change not in self.stops:
            self.stops[change] = _Stop(self._level(change, None))
        return self.stops[change]

    def _level(self, change: Change, depth: int | None) -> _Level:
        """With a depth, it is only a trial of whether two variants belong together."""
        key = change, depth if change.old.variants or change.new.variants else None
        if key not in self.levels:
            level = _Level(list(null_fits(change)), [])
            for pair in self._paired(change, _LOOK_AHEAD if depth is None else depth):
                if isinstance(pair, Break):
                    level.breaks.append(pair)
                else:
                    breaks, inside = _compared(pair)
                    level.breaks.extend(breaks)
                    level.inside.extend(inside)
            self.levels[key] = level
        return self.levels[key]

    def _paired(self, change: Change, depth: int) -> Iterator[Change | Break]:
        """Each form that is given, beside the one that takes it best."""
        given, taken = (_forms(it) for it in (change.given, change.taken))
        if len(given) == len(taken) == 1:
            yield _between(given[0], taken[0], change)
            return
        claimed = {it.name for it in given} - {""}
        for form in given:
            # A named variant is a kind of its own, even where another has the same fields.
            named = [it for it in taken if it.name == form.name]
            free = [it for it in taken if not (form.name and it.name in claimed)]
            pairs = [_between(form, it, change) for it in (form.name and named) or free]
            pairs = [it for it in pairs if not any(type_stays(it))]
            best = min(pairs, key=lambda it: self._distance(it, depth), default=None)
            may_be_new = not named if form.name else len(given) > len(taken) > 1
            if best and not (may_be_new and self._distance(best, depth)):
                yield best
            else:
                yield change.excess(f"the variant {_label(form)}")

    def _distance(self, pair: Change, depth: int) -> int:
        if (pair, depth) not in self.distances:
            breaks, inside = self._level(pair, depth - 1) if depth > 0 else _Level([], [])
            below = sum(self._distance(it, depth - 1) for _, it in inside)
            # What tells variants apart is a constant, so a misfit there outweighs the rest.
            misfits = sum(_differ_in_constant(it) for _, it in inside)
            self.distances[pair, depth] = len(breaks) + below + 100 * misfits
        return self.distances[pair, depth]


def _forms(schema: Schema) -> list[Schema]:
    """Constants of one type are an enum."""
    forms: dict[object, Schema] = {}
    for form in (it for it in schema.forms() if it.kind != "null"):
        key = (form.kind, form.format) if form.choices else form
        earlier = forms.setdefault(key, form)
        if earlier is not form and earlier.choices and form.choices:
            forms[key] = replace(earlier, name="", choices=earlier.choices | form.choices)
    return list(forms.values()) or [schema.forms()[0]]


def _between(given: Schema, taken: Schema, change: Change) -> Change:
    old, new = (given, taken) if change.setting.is_sent else (taken, given)
    return Change(old, new, change.setting)


def _differ_in_constant(change: Change) -> bool:
    old, new = change.old.choices or (), change.new.choices or ()
    return len(old) == len(new) == 1 and old != new


def _label(form: Schema) -> str:
    fields = f"with {', '.join(list(form.fields)[:3])}" if form.fields else ""
    return (form.name or fields or ", ".join(sorted(form.choices or ())) or form.kind)[:60]


def _compared(pair: Change) -> _Level:
    old, new, setting = pair
    if setting.is_exact and ("unknown" in (old.kind, new.kind) or pair.given.kind == "null"):
        return _Level([], [])
    if retyped := list(type_stays(pair)):
        return _Level(retyped, [])
    before, after = pair.fields()
    inside = [(name, it, after[name]) for name, it in before.items() if name in after]
    if old.item or (new.item and setting.is_exact):
        inside.append((_ITEMS, old.item or _ANY, new.item or _ANY))
    if (old.others or new.others) and not (old.is_closed or new.is_closed):
        inside.append((_OTHERS, old.others or _ANY, new.others or _ANY))
    breaks = [it for check in CHECKS for it in check(pair)]
    return _Level(breaks, [(step, Change(was, now, setting)) for step, was, now in inside])


def _joined(path: str, step: str) -> str:
    return f"{path}.{step}" if path and step and not step.startswith("[") else path + step
