"""Reads a method and a path together: which entity, which of its records, and what is done."""

from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

from api_design_env.contract import Call
from api_design_env.core import words
from api_design_env.core.model import Entity, Field
from api_design_env.grading.read import thesaurus
from api_design_env.grading.read.conventions import Service
from api_design_env.grading.read.names import Likeness, roots_of
from api_design_env.grading.read.resolver import Key, Resolver, Segment
from api_design_env.grading.read.routes import PathStep

OperationKind = Literal["list", "read", "create", "update", "delete", "action", "view", "other"]
"""A `view` is a GET of neither a collection nor a record. `other` is HEAD, OPTIONS and so on."""
Hint = Literal[
    "state", "command", "contents", "whole", "relationship", "stock", "writes", "edits", "erases",
    "reveals", "plural", "clears", "narrowed", "verb",
]  # fmt: skip


class PathTarget(NamedTuple):
    """What an endpoint is about, going by its method and its path."""

    kind: OperationKind
    entity: Entity | None
    noun: str
    """The stem of the last word that names the subject, known to the problem or not."""
    item: bool
    """Whether the path picks one record."""
    scope: frozenset[str]
    """The entities whose ids the path gives."""
    keys: tuple[Key, ...]
    segments: tuple[Segment, ...]
    tail: tuple[str, ...]
    """The words after the subject, such as an action's name."""
    verbs: frozenset[str]
    """The roots of the tail, word by word and run together."""
    field: Field | None
    """The field that the tail names, as in `/cards/{id}/column`."""
    hints: frozenset[Hint]
    """What the path's other words suggest, such as `erases` for `/purge`."""
    crud_verb: str
    """A verb in the path that the method should say, as in `/createTodo`."""
    bulk: bool
    search: bool
    singular_collection: str
    """A collection's name that is in the singular."""
    misplaced: str
    """A child's segment that stands before its parent's."""
    keyless: str
    """A parent's segment that stands before its child's, with no id between them."""
    doubled: str
    """A segment that stands twice in a row."""
    method_verb: str
    """The last segment, if it repeats the method in another word, as `purge-queue` does DELETE."""
    singular_end: str
    """The last segment, if it is a singular name with no id after it."""
    lead: str
    """A first segment that names nothing and only groups what follows, as `/backend` does."""
    by_verb: bool = False
    """Whether it is a create or a delete that is written as an action, such as `/unpin`."""

    @property
    def service(self) -> Service | None:
        """The service that it belongs to, such as health checks, if it is about no entity."""
        last = [segment for segment in self.segments if segment.words][-1:]
        if not last:
            return "login" if any(segment.is_callers for segment in self.segments) else None
        return last[0].service

    @property
    def is_for_an_audience(self) -> bool:
        """Whether its path starts with the name of a group of clients, such as `/admin`."""
        return self.lead in thesaurus.SERVICE_WORDS


def read_target(resolver: Resolver, call: Call, steps: tuple[PathStep, ...]) -> PathTarget:
    method, segments = call.method, resolver.segments(steps, call)
    index = _subject_position(segments)
    subject = segments[index] if index >= 0 else Segment(PathStep(()))
    after = segments[index + 1 :]
    modifiers = {word for segment in segments for word in segment.modifiers}
    lookups = [segment for segment in after if "by" in segment.step.words and segment.step.keys]
    after_the_key = after[after.index(lookups[-1]) + 1 :] if lookups else after
    tail = tuple(word for segment in after_the_key for word in segment.words)
    search = not modifiers.isdisjoint(thesaurus.SEARCH_WORDS)
    bulk = not modifiers.isdisjoint(thesaurus.BULK_WORDS)
    item = bool(subject.step.keys) or bool(lookups)
    item = item or (
        not search and any(segment.step.keys and not segment.words for segment in after)
    )
    crud_verb = min(thesaurus.CRUD_VERBS.keys() & modifiers, default="")
    is_custom_link = crud_verb in ("add", "remove") and any(
        segment.step.custom and segment.modifiers for segment in segments
    )
    keys = resolver.keys(segments)
    scope = frozenset(key.of for key in keys if key.of)
    entity = subject.entity
    named = resolver.meaning(entity.name, " ".join(tail)) if entity and tail else None
    hints = _hints(resolver, entity, segments, tail)
    verbs = roots_of(tail or (() if entity else subject.words))
    if entity and method != "GET" and not tail:
        entity = _as_reversed_link(resolver, entity, scope)
    is_single = entity.kind == "singleton" if entity else index < 0 or not _is_plural(subject)
    is_one = item or is_single or (subject.is_single and (method != "POST" or subject.is_callers))
    kind = _kind(method, tail, crud_verb, search, is_one, entity)
    return PathTarget(
        kind=kind,
        entity=entity,
        noun=words.stem(subject.words[-1]) if subject.words else "",
        item=item,
        scope=scope,
        keys=keys,
        segments=tuple(segments),
        tail=tail,
        verbs=verbs,
        field=named.field(Likeness.OVERLAPPING) if named else None,
        hints=hints,
        crud_verb="" if bulk or is_custom_link else crud_verb,
        bulk=bulk,
        search=search,
        singular_collection=_singular_collection(resolver, segments, index, kind),
        misplaced=_misplaced(resolver, segments),
        keyless=_keyless(resolver, segments, index),
        doubled=_doubled(steps),
        method_verb=_method_verb(method, segments),
        singular_end=_singular_end(segments),
        lead=_lead(segments[0]) if index > 0 else "",
    )


def _hints(
    resolver: Resolver, entity: Entity | None, segments: list[Segment], tail: tuple[str, ...]
) -> frozenset[Hint]:
    loose = tuple([word for segment in segments if not segment.entity for word in segment.words])
    first = segments[0].step.words if segments and not segments[0].entity else ()
    last = segments[-1].step.words if segments else ()
    is_a_compound = len(last) > 1 and last[-1] in thesaurus.NOUN_VERBS
    hints = _hints_of_words(loose, tail, first, is_a_compound)
    if any(segment.step.words in (("relationships",), ("ref",)) for segment in segments):
        hints |= {"relationship"}
    if last and last[0] in thesaurus.ACTION_VERBS and not _is_plural(segments[-1]):
        hints |= {"verb"}
    if entity and tail and any(resolver.meaning(entity.name, word).fields for word in tail):
        hints |= {"narrowed"}
    return hints


@lru_cache(maxsize=2048)
def _hints_of_words(
    loose: tuple[str, ...], tail: tuple[str, ...], first: tuple[str, ...], is_a_compound: bool
) -> frozenset[Hint]:
    roots, stems = set(map(words.root, loose)), list(map(words.stem, tail))
    tests: dict[Hint, object] = {
        "state": thesaurus.STATE_WORDS.intersection(stems),
        "command": thesaurus.COMMAND_WORDS.intersection(stems[-1:]),
        "contents": thesaurus.CONTENTS_WORDS.intersection(tail[:1]),
        "whole": len(tail) == 1 and tail[0] in thesaurus.WHOLE_WORDS,
        "stock": thesaurus.STOCK_ROUTES.intersection(first),
        "writes": thesaurus.WRITING_VERBS.intersection(tail[-1:]) and not is_a_compound,
        "plural": tail and words.singular(tail[-1]) != tail[-1],
        "edits": roots & thesaurus.EDITING_VERBS,
        "erases": roots & thesaurus.ERASING_VERBS,
        "clears": roots & thesaurus.CLEARING_VERBS,
        "reveals": roots & thesaurus.REVEALING_VERBS,
    }
    return frozenset(hint for hint, holds in tests.items() if holds)


def _subject_position(segments: list[Segment]) -> int:
    """Finds the last segment that names an entity, or else one that looks like a collection."""
    named = [index for index, segment in enumerate(segments) if segment.words]
    known = [index for index in named if segments[index].entity]
    likely = [index for index in named if segments[index].step.keys or _is_plural(segments[index])]
    return (known or likely or named[:1] or [-1])[-1]


def _is_plural(segment: Segment) -> bool:
    if not segment.words:
        return False
    last = segment.words[-1]
    if segment.entity and last == words.split(segment.entity.plural)[-1]:
        return True
    return any(words.singular(word) != word for word in segment.words) or words.plural(last) == last


def _as_reversed_link(resolver: Resolver, entity: Entity, scope: frozenset[str]) -> Entity:
    """Returns the link that a reversed path writes: `/tags/{id}/posts` for `/posts/{id}/tags`."""
    for other in sorted(scope - {entity.name, *resolver.domain.ancestors[entity.name]}):
        if link := resolver.domain.link_between(entity.name, other):
            return link
    return entity


def _kind(
    method: str,
    tail: tuple[str, ...],
    crud_verb: str,
    search: bool,
    is_one: bool,
    entity: Entity | None,
) -> OperationKind:
    reads = method in ("GET", "QUERY")
    if not reads and method not in ("POST", "PUT", "PATCH", "DELETE"):
        return "other"
    if search and (reads or method == "POST"):
        return "list"
    if tail:
        return "view" if reads else "action"
    intent = thesaurus.CRUD_VERBS.get(crud_verb, "read" if reads else "")
    if intent == "read":
        return "read" if is_one else "list"
    if intent == "delete" or (not intent and method == "DELETE"):
        return "delete"
    if intent == "update" or (not intent and method != "POST"):
        return "update"
    if intent == "create" or not is_one or (entity and entity.kind != "collection"):
        return "create"
    return "update" if entity else "action"


def _singular_collection(
    resolver: Resolver, segments: list[Segment], subject: int, kind: OperationKind
) -> str:
    for index, segment in enumerate(segments):
        is_exempt = segment.modifiers or segment.is_view or segment.is_single
        if is_exempt or not segment.words or "by" in segment.words:
            continue
        if segment.entity:
            # `POST /files/{id}/share` reads as an action, so only a top-level create counts.
            addressed = index == subject and (kind == "list" or (kind == "create" and index == 0))
            is_collection = segment.entity.kind != "singleton" and (segment.step.keys or addressed)
        else:
            is_collection = not resolver.entities and _is_keyed_by_id(segment.step)
        if (
            is_collection
            and not _is_plural(segment)
            and segment.words[-1] not in thesaurus.UNCOUNTABLE
        ):
            return " ".join(segment.step.words)
    return ""


def _is_keyed_by_id(step: PathStep) -> bool:
    key = words.split(step.keys[0]) if step.keys else []
    is_literal = any(map(str.isdigit, key))
    return is_literal or "id" in key or (bool(key) and key[0].startswith(step.words[-1]))


def _singular_end(segments: list[Segment]) -> str:
    if not segments or segments[-1].modifiers or not segments[-1].words or _is_plural(segments[-1]):
        return ""
    step = segments[-1].step
    is_a_name = not (step.keys or step.custom) and step.words[-1] not in thesaurus.UNCOUNTABLE
    return " ".join(step.words) if is_a_name else ""


def _doubled(steps: tuple[PathStep, ...]) -> str:
    repeated = (step for step, following in pairwise(steps) if step == PathStep(following.words))
    return next((" ".join(step.words) for step in repeated), "")


def _lead(first: Segment) -> str:
    is_stock = not thesaurus.STOCK_ROUTES.isdisjoint(first.step.words)
    says_more = first.entity or first.step.keys or first.modifiers or _is_plural(first)
    return "" if says_more or is_stock else " ".join(first.words)


def _method_verb(method: str, segments: list[Segment]) -> str:
    name = segments[-1].step.words if segments and not segments[-1].entity else ()
    if not name or name[0] not in thesaurus.METHOD_VERBS.get(method, ()):
        return ""
    step, before = segments[-1].step, segments[-2] if len(segments) > 1 else None
    if method == "POST":
        # A blog has posts, and an invoice can be posted.
        repeats = len(name) == 1 and before and _is_plural(before) and not before.step.keys
    elif step.keys:
        # `/pets/put/{id}`, and not `/purge-requests/{id}`.
        repeats = before and not before.step.keys and not _is_plural(segments[-1])
    else:
        repeats = thesaurus.PARTICLES.isdisjoint(map(words.singular, name[1:2]))
    return "-".join(name) if repeats else ""


def _misplaced(resolver: Resolver, segments: list[Segment]) -> str:
    for index, segment in enumerate(segments[:-1]):
        if not segment.entity:
            continue
        later = [other for other in segments[index + 1 :] if other.entity]
        ancestors = resolver.domain.ancestors[segment.entity.name]
        if any(other.entity and other.entity.name in ancestors for other in later):
            return " ".join(segment.step.words)
    return ""


def _keyless(resolver: Resolver, segments: list[Segment], subject: int) -> str:
    known = [
        (index, segment, segment.entity) for index, segment in enumerate(segments) if segment.entity
    ]
    for (_, segment, parent), (index, child_part, child) in pairwise(known):
        if segment.step.keys or child.parent != parent.name or not _is_plural(segment):
            continue
        # `/posts/comments/{id}` only groups the comments' endpoints.
        groups = segment is known[0][1] and index == subject and child_part.step.keys
        if not groups or parent.name in resolver.domain.tenants:
            return " ".join(segment.step.words)
    return ""
