"""The ways to list, search, read, create, update and delete."""

from api_design_env import words
from api_design_env.grading import thesaurus
from api_design_env.grading.lexicon import Lexicon
from api_design_env.grading.offers.ways import Index, Offers, Way, changes_only
from api_design_env.grading.operations import Operation
from api_design_env.problem import Requirement, Resource


def for_list(lexicon: Lexicon, need: Requirement, resource: Resource, index: Index) -> Offers:
    for op in index.get(resource.name, ()):
        if op.kind == "list":
            yield (Way.INDIRECT if op.target.search else Way.DIRECT), op
    for op in index.get(resource.parent or resource.name, ()):
        is_view = op.kind == "view" and op.target.item
        shows_contents = is_view and op.target.tail[0] in thesaurus.CONTENTS_WORDS
        if shows_contents or (op.kind == "list" and is_threaded(lexicon, resource, op)):
            yield Way.SHARED, op
    if resource.kind == "link":
        yield from _through_parent("read", resource, index)
        for op in index.get(resource.links or "", ()):
            if op.kind == "list" and not op.query.scope.isdisjoint(
                (resource.parent, resource.name)
            ):
                yield Way.SHARED, op


def for_search(lexicon: Lexicon, need: Requirement, resource: Resource, index: Index) -> Offers:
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


def for_read(lexicon: Lexicon, need: Requirement, resource: Resource, index: Index) -> Offers:
    for op in index.get(resource.name, ()):
        if op.kind == "read":
            yield Way.DIRECT, op
        elif op.kind == "view" and (op.target.item or resource.kind == "singleton"):
            is_whole = op.target.tail in (("status",), ("details",), ("metadata",), ("info",))
            if is_whole or (resource.kind == "singleton" and len(op.target.tail) == 1):
                yield Way.INDIRECT, op
    if resource.kind == "singleton":
        yield from _through_parent("read", resource, index)


def for_create(lexicon: Lexicon, need: Requirement, resource: Resource, index: Index) -> Offers:
    for op in index.get(resource.name, ()):
        if op.kind == "create":
            yield (Way.INDIRECT if op.target.bulk else Way.DIRECT), op
        elif op.kind == "update" and not op.target.bulk and _upserts(op, resource):
            yield Way.SHARED, op
    for op in index.get(resource.parent or "", ()):
        if op.kind == "create" and is_threaded(lexicon, resource, op):
            yield Way.SHARED, op
    yield from _by_verb(lexicon, need, resource, index, thesaurus.LINKING_VERBS)


def is_threaded(lexicon: Lexicon, child: Resource, op: Operation) -> bool:
    """A child with its parent's own fields may be one of them: a message with a `parent_id`."""
    if not child.parent or child.kind != "collection":
        return False
    names = op.query.names if op.kind == "list" else op.request.names
    return any(word in name for name in names for word in thesaurus.THREADING_WORDS) and (
        _given_fields(child) == _given_fields(lexicon.resources[child.parent])
    )


def _given_fields(resource: Resource) -> set[str]:
    return {field.name for field in resource.fields if field.role == "client"}


def _upserts(op: Operation, resource: Resource) -> bool:
    if resource.kind != "collection":
        return op.method != "PATCH" or not op.target.item
    says_so = op.status == 201 or op.describes("create", "upsert", "set or ", "add or ")
    chosen_by_client = op.method == "PUT" and bool(
        {"name", "key"} & set(words.split(op.route.keys[-1])) if op.route.keys else ()
    )
    return op.target.item and op.method != "POST" and (says_so or chosen_by_client)


def for_update(lexicon: Lexicon, need: Requirement, resource: Resource, index: Index) -> Offers:
    for op in index.get(resource.name, ()):
        is_one = op.target.item or resource.kind != "collection"
        if op.kind == "update" and is_one:
            yield Way.DIRECT, op
        elif (op.kind == "create" and resource.kind == "singleton") or (
            op.kind == "action" and is_one and changes_only(op, need.takes)
        ):
            yield Way.INDIRECT, op
    if resource.kind == "singleton":
        yield from _through_parent("update", resource, index)


def for_delete(lexicon: Lexicon, need: Requirement, resource: Resource, index: Index) -> Offers:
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


def for_bulk(lexicon: Lexicon, need: Requirement, resource: Resource, index: Index) -> Offers:
    for op in index.get(resource.name, ()):
        if op.target.item:
            continue
        is_named = bool(need.verbs) and not lexicon.verbs[need].isdisjoint(op.target.verbs)
        is_named = is_named or words.root(need.operation) in op.target.verbs
        is_edit = op.kind == "action" and op.method in ("PUT", "PATCH")
        is_named = is_named or (is_edit and need.operation == "update")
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
