"""Walks two versions of a schema side by side, and runs the checks on each pair of their parts."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from api_design_env.core.shapes.schema import Schema
from api_design_env.grading.diff.breaks import Break
from api_design_env.grading.diff.values import (
    CHECKS,
    SchemaPair,
    discriminator_stays,
    null_fits,
    type_stays,
)

_ANY = Schema()
_ITEMS = "[]"
_OTHERS = "*"
_LOOK_AHEAD = 4
"""How many levels decide which old variant has become which new one."""
_MOST_REPEATS = 100
"""How many schemas that were reported before a body reports again. Where every schema leads to
every other, one break would otherwise be traced anew, through all of them, for each endpoint."""


class _Outcome(NamedTuple):
    """Of one pair: its own breaks, and the pairs inside it, each with the step to it."""

    breaks: list[Break]
    inside: list[tuple[str, SchemaPair]]


@dataclass(eq=False, slots=True)
class _PairNode:
    """A pair in the graph of all pairs, which has cycles and is shared by all endpoints."""

    pair: SchemaPair
    breaks: list[Break]
    parents: list["_PairNode"]
    broken_children: list[tuple[str, "_PairNode"]]
    leads_to_break: bool = False
    is_reported: bool = False


class SchemaWalk:
    """Endpoints share schemas, so one walk serves a whole API, and compares each pair once."""

    def __init__(self) -> None:
        self.outcomes: dict[tuple[SchemaPair, int | None], _Outcome] = {}
        self.distances: dict[tuple[SchemaPair, int], int] = {}
        self.nodes: dict[SchemaPair, _PairNode] = {}

    def breaks(self, root: SchemaPair) -> list[Break]:
        """Each is named by the shortest path to it, such as `items[].id`."""
        self._explore(root)
        found: list[Break] = []
        paths = {self.nodes[root]: ""}
        queue, repeats = deque(paths), 0
        while queue:
            node = queue.popleft()
            found += (own._replace(name=_joined(paths[node], own.name)) for own in node.breaks)
            for step, child in node.broken_children:
                repeats += child.is_reported
                if child not in paths and (repeats <= _MOST_REPEATS or not child.is_reported):
                    child.is_reported = True
                    paths[child] = _joined(paths[node], step)
                    queue.append(child)
        return found

    def _explore(self, root: SchemaPair) -> None:
        """Add the pairs that are new, and mark those from which a break can be reached."""
        added: list[_PairNode] = []

        def node_of(pair: SchemaPair) -> _PairNode:
            if pair not in self.nodes:
                self.nodes[pair] = _PairNode(pair, self._outcome(pair, None).breaks, [], [])
                added.append(self.nodes[pair])
            return self.nodes[pair]

        node_of(root)
        children = {}
        for node in added:  # It grows meanwhile.
            inside = self._outcome(node.pair, None).inside
            children[node] = [(step, node_of(pair)) for step, pair in inside]
            for _, child in children[node]:
                child.parents.append(node)
        marked = [
            node
            for node in added
            if node.breaks or any(child.leads_to_break for _, child in children[node])
        ]
        for node in marked:
            if not node.leads_to_break:
                node.leads_to_break = True
                marked += node.parents
        for node in added:
            node.broken_children = [edge for edge in children[node] if edge[1].leads_to_break]

    def _outcome(self, pair: SchemaPair, depth: int | None) -> _Outcome:
        """With a depth, it is only a trial of whether two variants belong together."""
        key = pair, depth if pair.old.variants or pair.new.variants else None
        if key in self.outcomes:
            return self.outcomes[key]
        old, new = pair.old.subtypes, pair.new.subtypes
        outcome = _Outcome([*null_fits(pair), *discriminator_stays(pair)], [])
        outcome.inside.extend(
            ("", pair._replace(old=old[value], new=new[value])) for value in old if value in new
        )
        # A discriminator says which variant has become which.
        if not (old and new and (pair.old.variants or pair.new.variants)):
            for forms in self._paired_forms(pair, _LOOK_AHEAD if depth is None else depth):
                breaks, inside = ([forms], []) if isinstance(forms, Break) else _compared(forms)
                outcome.breaks.extend(breaks)
                outcome.inside.extend(inside)
        self.outcomes[key] = outcome
        return outcome

    def _paired_forms(self, pair: SchemaPair, depth: int) -> Iterator[SchemaPair | Break]:
        """Each form that is given, beside the one that takes it best."""
        given, taken = _forms(pair.given), _forms(pair.taken)
        if len(given) == len(taken) == 1:
            yield _between(given[0], taken[0], pair)
            return
        claimed = {form.name for form in given} - {""}
        for form in given:
            # A named variant is a kind of its own, even where another has the same fields.
            namesakes = [other for other in taken if form.name and other.name == form.name]
            free = (other for other in taken if not (form.name and other.name in claimed))
            trials = [_between(form, other, pair) for other in namesakes or free]
            trials = [trial for trial in trials if not any(type_stays(trial))]
            best = min(trials, key=lambda trial: self._distance(trial, depth), default=None)
            may_be_new = not namesakes if form.name else len(given) > len(taken) > 1
            if best and not (may_be_new and self._distance(best, depth)):
                yield best
            else:
                yield pair.excess(f"the variant {_label(form)}")

    def _distance(self, pair: SchemaPair, depth: int) -> int:
        if (pair, depth) not in self.distances:
            breaks, inside = self._outcome(pair, depth - 1) if depth > 0 else _Outcome([], [])
            below = sum(self._distance(inner, depth - 1) for _, inner in inside)
            # What tells variants apart is a constant, so a misfit there outweighs the rest.
            misfits = sum(_differ_in_constant(inner) for _, inner in inside)
            self.distances[pair, depth] = len(breaks) + below + 100 * misfits
        return self.distances[pair, depth]


def _forms(schema: Schema) -> list[Schema]:
    """Constants of one type count as one enum."""
    forms: dict[object, Schema] = {}
    for form in schema.forms():
        if form.kind in ("null", "never"):
            continue
        key = (form.kind, form.format) if form.choices else form
        earlier = forms.setdefault(key, form)
        if earlier is not form and earlier.choices and form.choices:
            forms[key] = replace(earlier, name="", choices=earlier.choices | form.choices)
    return list(forms.values()) or [schema.forms()[0]]


def _between(given: Schema, taken: Schema, whole: SchemaPair) -> SchemaPair:
    old, new = (given, taken) if whole.direction.is_sent else (taken, given)
    return SchemaPair(old, new, whole.direction)


def _differ_in_constant(pair: SchemaPair) -> bool:
    old, new = pair.old.choices or (), pair.new.choices or ()
    return len(old) == len(new) == 1 and old != new


def _label(form: Schema) -> str:
    fields = f"with {', '.join(list(form.fields)[:3])}" if form.fields else ""
    return (form.name or fields or ", ".join(sorted(form.choices or ())) or form.kind)[:60]


def _compared(pair: SchemaPair) -> _Outcome:
    old, new, direction = pair
    is_unknown = "unknown" in (old.kind, new.kind)
    if direction.is_exact and (is_unknown or pair.given.kind in ("null", "never")):
        return _Outcome([], [])
    if retyped := list(type_stays(pair)):
        return _Outcome(retyped, [])
    before, after = pair.fields()
    inside = [(name, field, after[name]) for name, field in before.items() if name in after]
    if old.item or (new.item and direction.is_exact):
        inside.append((_ITEMS, old.item or _ANY, new.item or _ANY))
    if (old.others or new.others) and not (old.is_closed or new.is_closed):
        inside.append((_OTHERS, old.others or _ANY, new.others or _ANY))
    breaks = [found for check in CHECKS for found in check(pair)]
    return _Outcome(breaks, [(step, SchemaPair(was, now, direction)) for step, was, now in inside])


def _joined(path: str, step: str) -> str:
    return f"{path}.{step}" if path and step and not step.startswith("[") else path + step
