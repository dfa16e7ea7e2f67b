"""The ways in which an endpoint can meet a requirement."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import IntEnum

from api_design_env import words
from api_design_env.grading import thesaurus
from api_design_env.grading.lexicon import Lexicon
from api_design_env.grading.operations import Operation
from api_design_env.problem import Requirement, Resource


class Way(IntEnum):
    """Better ways first. An endpoint meets one requirement at most, apart from `SHARED` ones."""

    DIRECT = 0
    INDIRECT = 1
    SHARED = 2


Offers = Iterator[tuple[Way, Operation]]
Index = Mapping[str | None, Sequence[Operation]]
"""A design's operations, by the resource that they are about."""


def offers(lexicon: Lexicon, need: Requirement, index: Index) -> Offers:
    resource = lexicon.resources[need.resource]
    if need.bulk:
        return _bulk(lexicon, need, resource, index)
    return _BY_OPERATION[need.operation](lexicon, need, resource, index)


def _list(lexicon: Lexicon, need: Requirement, resource: Resource, index: Index) -> Offers:
    for op in index.get(resource.name, ()):
        if op.kind == "list":
            yield (Way.INDIRECT if op.target.search else Way.DIRECT), op
    for op in index.get(resource.parent or resource.name, ()):
        if op.kind == "view" and op.target.item and op.target.tail[0] in thesaurus.CONTENTS_WORDS:
            yield Way.SHARED, op
    if resource.kind == "link":
        yield from _through_parent("read", resource, index)
        for op in index.get(resource.links or "", ()):
            if op.kind == "list" and resource.parent in op.query.scope:
                yield Way.SHARED, op


def _search(lexicon: Lexicon, need: Requirement, resource: Resource, index: Index) -> Offers:
    for owner in (resource.name, None, *lexicon.owners(resource)):
        for op in index.get(owner, ()):
            if op.kind != "list":
                continue
            has_input = op.request.present or len(op.query.names) > len(op.query.paging)
            if op.target.search and (has_input or op.route.keys):
                if owner == resource.name:
                    yield Way.DIRECT, op
                elif not op.target.noun or (owner and op.target.item):
                    yield Way.SHARED, op
            elif owner == resource.name and (
                op.query.searches or (op.query.filters and op.describes("search"))
            ):
                yield Way.SHARED, op


def _read(lexicon: Lexicon, need: Requirement, resource: Resource, index: Index) -> Offers:
    for op in index.get(resource.name, ()):
        if op.kind == "read":
            yield Way.DIRECT, op
        elif op.kind == "view" and (op.target.item or resource.kind == "singleton"):
            is_whole = op.target.tail in (("status",), ("details",), ("metadata",), ("info",))
            if is_whole or (resource.kind == "singleton" and len(op.target.tail) == 1):
                yield Way.INDIRECT, op
    if resource.kind == "singleton":
        yield from _through_parent("read", resource, index)


def _create(lexicon: Lexicon, need: Requirement, resource: Resource, index: Index) -> Offers:
    for op in index.get(resource.name, ()):
        if op.kind == "create":
            yield (Way.INDIRECT if op.target.bulk else Way.DIRECT), op
        elif op.kind == "update" and not op.target.bulk and _upserts(op, resource):
            yield Way.SHARED, op
    yield from _by_verb(lexicon, need, resource, index, thesaurus.LINKING_VERBS)


def _upserts(op: Operation, resource: Resource) -> bool:
    if resource.kind != "collection":
        return op.method != "PATCH" or not op.target.item
    says_so = op.status == 201 or op.describes("create", "upsert", "set or ", "add or ")
    chosen_by_client = op.method == "PUT" and bool(
        {"name", "key"} & set(words.split(op.route.keys[-1])) if op.route.keys else ()
    )
    return op.target.item and op.method != "POST" and (says_so or chosen_by_client)


def _update(lexicon: Lexicon, need: Requirement, resource: Resource, index: Index) -> Offers:
    for op in index.get(resource.name, ()):
        is_one = op.target.item or resource.kind != "collection"
        if op.kind == "update" and is_one:
            yield Way.DIRECT, op
        elif (op.kind == "create" and resource.kind == "singleton") or (
            op.kind == "action" and is_one and _changes_only(op, need.takes)
        ):
            yield Way.INDIRECT, op
    if resource.kind == "singleton":
        yield from _through_parent("update", resource, index)


def _changes_only(op: Operation, editable: tuple[str, ...]) -> bool:
    """`POST /files/{id}/rename` is the update where the name is all that may change."""
    names_the_field = any(words.split(name)[-1] in "".join(op.target.tail) for name in editable)
    return names_the_field and all(name in op.request.found for name in editable)


def _delete(lexicon: Lexicon, need: Requirement, resource: Resource, index: Index) -> Offers:
    for op in index.get(resource.name, ()):
        if op.kind == "delete" and (op.target.item or resource.kind != "collection"):
            yield Way.DIRECT, op
        elif op.kind == "update" and resource.kind == "link" and not op.target.item:
            yield Way.SHARED, op
    yield from _by_verb(lexicon, need, resource, index, thesaurus.UNLINKING_VERBS)


def _by_verb(
    lexicon: Lexicon, need: Requirement, resource: Resource, index: Index, linking: frozenset[str]
) -> Offers:
    """A create or delete written as an action: `/channels/{id}/join`, `/messages/{id}/unpin`."""
    verbs = lexicon.verbs[need] if need.verbs else frozenset()
    if resource.kind == "link":
        verbs |= linking
        yield from _through_parent("update", resource, index)
    if not verbs:
        return
    undoes = need.operation == "delete"
    for owner in dict.fromkeys((resource.name, resource.parent, resource.links, None)):
        for op in index.get(owner, ()):
            if op.kind == "action" and op.method != "DELETE":
                if not verbs.isdisjoint(op.target.verbs):
                    yield Way.INDIRECT, op
            elif op.kind == "action" and undoes and owner:
                done = [it for it in lexicon.verbs if it.resource == need.resource]
                if any(not lexicon.verbs[it].isdisjoint(op.target.verbs) for it in done):
                    yield Way.INDIRECT, op


def _through_parent(kind: str, resource: Resource, index: Index) -> Offers:
    """A link or a singleton kept as a field of its owner, such as a card's `assignee_ids`."""
    wanted = sum(field.role != "parent" for field in resource.fields)
    for op in index.get(resource.parent or "", ()):
        if op.kind == kind and op.target.item:
            held = (op.response if kind == "read" else op.request).embedded.get(resource.name)
            if held and (resource.kind == "link" or 2 * len(held.element.fields) >= wanted):
                yield Way.SHARED, op


def _action(lexicon: Lexicon, need: Requirement, resource: Resource, index: Index) -> Offers:
    verbs = lexicon.verbs[need]
    for op in index.get(resource.name, ()):
        target = op.target
        if not (target.item or op.request.present or resource.kind == "singleton"):
            continue
        if op.kind == "delete":
            if words.root(need.verbs[0]) in thesaurus.ENDING_VERBS and _may_delete(lexicon, need):
                yield Way.INDIRECT, op
        elif op.kind in ("action", "view") and op.method == "DELETE":
            if not verbs.isdisjoint(target.verbs) and need.verbs[0] == target.tail[-1]:
                yield Way.DIRECT, op
            elif _undoes(lexicon, need, target.verbs):
                yield Way.INDIRECT, op
        elif op.kind in ("action", "view") and not verbs.isdisjoint(target.verbs):
            is_first_choice = words.root(need.verbs[0]) in target.verbs
            if op.kind == "action" or target.tail[-1] == need.verbs[0]:
                yield (Way.DIRECT if is_first_choice else Way.INDIRECT), op
        elif op.kind in ("action", "update") and need.sets and _sets_state(lexicon, need, op):
            yield Way.SHARED, op
    for op in index.get(None, ()):
        is_named = op.method == "POST" and not verbs.isdisjoint(op.target.verbs)
        if is_named and op.identifies(lexicon, resource.name):
            yield Way.INDIRECT, op


def _may_delete(lexicon: Lexicon, need: Requirement) -> bool:
    assert lexicon.problem is not None
    stated = (*lexicon.problem.requirements, *lexicon.problem.forbidden)
    return not any(
        it.operation == "delete" and it.resource == need.resource and not it.bulk for it in stated
    )


def _undoes(lexicon: Lexicon, need: Requirement, done: frozenset[str]) -> bool:
    """Whether `need` reverses another action, as `reopen` does `close`."""
    verbs = lexicon.verbs[need]
    if any(f"un{root}" in verbs for root in done):
        return True
    others = lexicon.actions[need.resource] - verbs
    return need.verbs[0].startswith(("un", "re")) and not others.isdisjoint(done)


def _sets_state(lexicon: Lexicon, need: Requirement, op: Operation) -> bool:
    """`PATCH {status}`, `PATCH {published: boolean}` or `PUT /posts/{id}/status`."""
    assert need.sets is not None
    if not op.target.item and lexicon.resources[need.resource].kind == "collection":
        return False
    if op.kind == "action":
        last = words.stem(op.target.tail[-1])
        if not op.request.present:
            return False
        if not thesaurus.STATE_WORDS.isdisjoint(map(words.stem, op.target.tail)):
            return need.sets in op.request.found or need.sets == "status"
        return last == words.stems(need.sets)[-1]
    if need.sets in op.request.found:
        return True
    flags = [
        op.request.names[flat].core for flat, kind in op.request.kinds.items() if kind == "a flag"
    ]
    return any(core <= lexicon.verbs[need] or _undoes(lexicon, need, core) for core in flags)


def _bulk(lexicon: Lexicon, need: Requirement, resource: Resource, index: Index) -> Offers:
    for op in index.get(resource.name, ()):
        if op.target.item:
            continue
        is_named = bool(need.verbs) and not lexicon.verbs[need].isdisjoint(op.target.verbs)
        takes_many = op.request.many or any(
            name.endswith("ids") for name in (*op.request.names, *op.query.names)
        )
        if op.target.bulk and op.kind == need.operation:
            yield Way.DIRECT, op
        elif (is_named and (op.target.bulk or takes_many)) or (
            op.target.bulk and op.kind == "create" and op.describes(need.operation[:-1])
        ):
            yield Way.INDIRECT, op
        elif takes_many and op.kind == need.operation and (op.request.many or op.kind != "create"):
            yield Way.SHARED, op


_BY_OPERATION: dict[str, Callable[[Lexicon, Requirement, Resource, Index], Offers]] = {
    "list": _list,
    "search": _search,
    "read": _read,
    "create": _create,
    "update": _update,
    "delete": _delete,
    "action": _action,
}
