"""What a method and a path mean together: which resource, which of its items, what operation."""

from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

from api_design_env.core import words
from api_design_env.core.problem import Field, Resource
from api_design_env.grading.domain import Value
from api_design_env.grading.read import thesaurus
from api_design_env.grading.read.keys import Key, read_keys
from api_design_env.grading.read.lexicon import Lexicon, interpret, roots_of
from api_design_env.grading.read.names import Likeness
from api_design_env.grading.read.routes import Step

Kind = Literal["list", "read", "create", "update", "delete", "action", "view", "other"]
"""`view` is a GET of neither a collection nor an item; `other` is HEAD, OPTIONS or no method."""
Hint = Literal[
    "state", "command", "contents", "whole", "relationship", "stock", "writes", "edits", "erases",
    "reveals", "bypasses", "plural", "clears", "narrowed", "verb",
]  # fmt: skip

_VERSION_ROUTE = (Step(("version",)),)
"""The version of the service, even where files have versions."""
_NEVER_NOUNS_ALONE = (("search",), ("batch",))


class Target(NamedTuple):
    kind: Kind
    resource: Resource | None
    noun: str
    """The stem of the last word that names the subject, known to the problem or not."""
    item: bool
    scope: frozenset[str]
    """The resources whose ids the path gives."""
    keys: tuple[Key, ...]
    values: frozenset[Value]
    """What fills the keys in."""
    tail: tuple[str, ...]
    """The words after the subject, such as an action's name."""
    verbs: frozenset[str]
    """The roots of the tail, word by word and run together."""
    field: Field | None
    """The field that the tail names, as in `/cards/{id}/column`."""
    hints: frozenset[Hint]
    """What the words that name no resource suggest."""
    crud_verb: str
    bulk: bool
    search: bool
    singular_collection: str
    misplaced: str
    """A segment that stands before the resource that owns it."""
    keyless: str
    """An owner's collection that stands before its child, with no id between them."""
    doubled: str
    """A segment that stands twice in a row."""
    method_verb: str
    """The last segment, where it says the method again in another word, as `purge-queue` does."""
    singular_end: str
    """The last segment, where it is a name in the singular with no id after it."""
    lead: str
    """A first segment that names nothing and only groups what follows, as `/backend` does."""
    by_verb: bool = False
    """Whether it is a create or a delete that is written as an action, such as `/unpin`."""

    @property
    def is_for_an_audience(self) -> bool:
        """As one under `/admin` is."""
        return self.lead in thesaurus.SERVICE_WORDS


class _Part(NamedTuple):
    step: Step
    resource: Resource | None
    words: tuple[str, ...]
    """The step's words, less the modifiers."""
    modifiers: tuple[str, ...]


class _Path(NamedTuple):
    parts: list[_Part]
    subject: int
    verb: str
    target: Target
    """All that holds for any method."""


@lru_cache(maxsize=4096)
def read_target(lexicon: Lexicon, method: str, steps: tuple[Step, ...]) -> Target:
    """Callers cut `method` short, which bounds the cache."""
    parts, at, verb, target = _read_path(lexicon, steps)
    resource = target.resource
    if resource and method != "GET" and not target.tail:
        resource = _as_reversed_link(lexicon, resource, target.scope)
    is_single = resource.kind == "singleton" if resource else at < 0 or not _is_plural(parts[at])
    kind = _kind(method, target.tail, verb, target.search, target.item or is_single, resource)
    return target._replace(
        kind=kind,
        resource=resource,
        singular_collection=_singular_collection(lexicon, parts, at, kind),
        method_verb=_method_verb(method, parts),
    )


@lru_cache(maxsize=64)
def _read_path(lexicon: Lexicon, steps: tuple[Step, ...]) -> _Path:
    """A design's endpoints are read in the order of their paths, so few need to be kept."""
    parts = _parts(lexicon, steps)
    if steps == _VERSION_ROUTE:
        parts = [parts[0]._replace(resource=None)]
    at = _subject_position(parts)
    subject = parts[at] if at >= 0 else _Part(Step(()), None, (), ())
    after = parts[at + 1 :]
    modifiers = {word for part in parts for word in part.modifiers}
    lookup_by_key = bool(after) and "by" in after[-1].step.words and bool(after[-1].step.keys)
    tail = () if lookup_by_key else tuple(word for part in after for word in part.words)
    search = not modifiers.isdisjoint(thesaurus.SEARCH_WORDS)
    bulk = not modifiers.isdisjoint(thesaurus.BULK_WORDS)
    item = bool(subject.step.keys) or lookup_by_key
    item = item or (not search and any(part.step.keys and not part.words for part in after))
    crud_verb = min(thesaurus.CRUD_VERBS.keys() & modifiers, default="")
    resource = subject.resource
    keys = read_keys(lexicon, [(part.step, part.resource) for part in parts])
    scope = frozenset(key.of for key in keys if key.of)
    is_custom_link = crud_verb in ("add", "remove") and any(
        part.step.custom and part.modifiers for part in parts
    )
    named = interpret(lexicon, resource.name, " ".join(tail)) if resource and tail else None
    target = Target(
        kind="other",
        resource=resource,
        noun=words.stem(subject.words[-1]) if subject.words else "",
        item=item,
        scope=scope,
        keys=keys,
        values=frozenset([key.value for key in keys if key.value]),
        tail=tail,
        verbs=roots_of(tail or (() if resource else subject.words)),
        field=named.field(Likeness.OVERLAPPING) if named else None,
        hints=_hints(lexicon, resource, parts, tail),
        crud_verb="" if bulk or is_custom_link else crud_verb,
        bulk=bulk,
        search=search,
        singular_collection="",
        misplaced=_misplaced(lexicon, parts),
        keyless=_keyless(lexicon, parts, at),
        doubled=next((" ".join(a.words) for a, b in pairwise(steps) if a == Step(b.words)), ""),
        method_verb="",
        singular_end=_singular_end(parts),
        lead=_lead(parts[0]) if at > 0 else "",
    )
    return _Path(parts, at, crud_verb, target)


def _hints(
    lexicon: Lexicon, resource: Resource | None, parts: list[_Part], tail: tuple[str, ...]
) -> frozenset[Hint]:
    loose = tuple([word for part in parts if not part.resource for word in part.words])
    first = parts[0].step.words if parts and not parts[0].resource else ()
    last = parts[-1].step.words if parts else ()
    is_a_compound = len(last) > 1 and last[-1] in thesaurus.NOUN_VERBS
    hints = _hints_of_words(loose, tail, first, is_a_compound)
    if any(part.step.words in (("relationships",), ("ref",)) for part in parts):
        hints |= {"relationship"}
    if last and last[0] in thesaurus.ACTION_VERBS and not _is_plural(parts[-1]):
        hints |= {"verb"}
    if resource and tail and any(interpret(lexicon, resource.name, it).fields for it in tail):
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
        "bypasses": thesaurus.BYPASS_WORDS.intersection(loose),
    }
    return frozenset(hint for hint, holds in tests.items() if holds)


def _parts(lexicon: Lexicon, steps: tuple[Step, ...]) -> list[_Part]:
    parts: list[_Part] = []
    owner: Resource | None = None
    for step in steps:
        under = owner.name if owner else None
        kept, modifiers = _without_modifiers(step.words)
        if step.is_noun and not lexicon.resource(kept, under):
            kept, modifiers = step.words, ()
        whole = lexicon.resource(step.words, under)
        if whole and modifiers and set(words.stems(" ".join(modifiers))) <= _own_stems(whole):
            # A brewery has `/batches`, and may have `/recipes/batch` to create many recipes.
            follows_collection = owner is not None and not parts[-1].step.keys
            is_bare = not step.keys and (step.words in _NEVER_NOUNS_ALONE or follows_collection)
            kept, modifiers = (kept, modifiers) if is_bare else (step.words, ())
        resource = whole if kept == step.words else lexicon.resource(kept, under)
        if owner and resource and not step.keys and _is_aspect(lexicon, owner, resource, kept):
            resource = None
        if owner and resource and resource.name == owner.parent and not parts[-1].step.keys:
            # In `/messages/{id}/thread/messages`, the last word only says what a thread holds.
            is_repeated = any(part.resource is resource for part in parts)
            resource = owner if is_repeated else resource
        parts.append(_Part(step, resource, kept, modifiers))
        owner = resource or owner
    return parts


def _own_stems(resource: Resource) -> set[str]:
    return set(words.stems(" ".join((resource.name, *resource.also))))


@lru_cache(maxsize=2048)
def _without_modifiers(name: tuple[str, ...]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Split `bulk-delete-todos` into what it is about and the words that say how."""
    kept: list[str] = []
    modifiers: list[str] = []
    for position, word in enumerate(name):
        leads = not kept and name[position:] not in (("add", "on"), ("add", "ons"))
        is_verb = word in thesaurus.CRUD_VERBS and (leads or word in ("create", "delete", "get"))
        is_verb = is_verb and "and" not in name  # `remove-and-swap` is more than a method says.
        if is_verb or word in thesaurus.BULK_WORDS or word in thesaurus.SEARCH_WORDS:
            modifiers.append(word)
        elif word not in thesaurus.FILLER_WORDS or len(name) > 1 or word.startswith("action"):
            kept.append(word)
    while modifiers and kept[:1] == ["all"]:
        del kept[0]
    if modifiers and "by" in kept:
        del kept[kept.index("by") :]
    return tuple(kept), tuple(modifiers)


def _is_aspect(lexicon: Lexicon, owner: Resource, named: Resource, name: tuple[str, ...]) -> bool:
    """Whether `/cards/{id}/column` is about the card, although columns are a resource too."""
    if named.parent == owner.name:
        return False
    if not roots_of(name).isdisjoint(lexicon.actions.get(owner.name, ())):
        return True
    field = interpret(lexicon, owner.name, " ".join(name)).field(Likeness.ALIAS)
    return field is not None and name[-1] == words.singular(name[-1])


def _subject_position(parts: list[_Part]) -> int:
    """The last known resource; failing that, the last step that looks like a collection."""
    named = [at for at, part in enumerate(parts) if part.words]
    known = [at for at in named if parts[at].resource]
    likely = [at for at in named if parts[at].step.keys or _is_plural(parts[at])]
    return (known or likely or named[:1] or [-1])[-1]


def _is_plural(part: _Part) -> bool:
    if not part.words:
        return False
    last = part.words[-1]
    if part.resource and last == words.split(part.resource.plural)[-1]:
        return True
    return any(words.singular(word) != word for word in part.words) or words.plural(last) == last


def _as_reversed_link(lexicon: Lexicon, resource: Resource, scope: frozenset[str]) -> Resource:
    """A write to `/tags/{id}/posts` ties the same two things as one to `/posts/{id}/tags`."""
    for other in sorted(scope - {resource.name, *lexicon.domain.owners[resource.name]}):
        if link := lexicon.domain.link_between(resource.name, other):
            return link
    return resource


def _kind(
    method: str,
    tail: tuple[str, ...],
    crud_verb: str,
    search: bool,
    is_one: bool,
    resource: Resource | None,
) -> Kind:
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
    if intent == "create" or not is_one or (resource and resource.kind != "collection"):
        return "create"
    return "update" if resource else "action"


def _singular_collection(lexicon: Lexicon, parts: list[_Part], subject: int, kind: Kind) -> str:
    for at, part in enumerate(parts):
        if part.modifiers or not part.words or "by" in part.words:
            continue
        if part.resource:
            # `POST /files/{id}/share` reads as an action, so only a top-level create counts.
            addressed = at == subject and (kind == "list" or (kind == "create" and at == 0))
            is_collection = part.resource.kind != "singleton" and (part.step.keys or addressed)
        else:
            is_collection = not lexicon.resources and _is_keyed_by_id(part.step)
        if is_collection and not _is_plural(part) and part.words[-1] not in thesaurus.UNCOUNTABLE:
            return " ".join(part.step.words)
    return ""


def _is_keyed_by_id(step: Step) -> bool:
    key = words.split(step.keys[0]) if step.keys else []
    is_literal = any(map(str.isdigit, key))
    return is_literal or "id" in key or (bool(key) and key[0].startswith(step.words[-1]))


def _singular_end(parts: list[_Part]) -> str:
    if not parts or parts[-1].modifiers or not parts[-1].words or _is_plural(parts[-1]):
        return ""
    step = parts[-1].step
    is_a_name = not (step.keys or step.custom) and step.words[-1] not in thesaurus.UNCOUNTABLE
    return " ".join(step.words) if is_a_name else ""


def _lead(first: _Part) -> str:
    is_stock = not thesaurus.STOCK_ROUTES.isdisjoint(first.step.words)
    says_more = first.resource or first.step.keys or first.modifiers or _is_plural(first)
    return "" if says_more or is_stock else " ".join(first.words)


def _method_verb(method: str, parts: list[_Part]) -> str:
    name = parts[-1].step.words if parts and not parts[-1].resource else ()
    if not name or name[0] not in thesaurus.METHOD_VERBS.get(method, ()):
        return ""
    step, before = parts[-1].step, parts[-2] if len(parts) > 1 else None
    if method == "POST":
        # A blog has posts, and an invoice can be posted.
        repeats = len(name) == 1 and before and _is_plural(before) and not before.step.keys
    elif step.keys:
        # `/pets/put/{id}`, and not `/purge-requests/{id}`.
        repeats = before and not before.step.keys and not _is_plural(parts[-1])
    else:
        repeats = thesaurus.PARTICLES.isdisjoint(map(words.singular, name[1:2]))
    return "-".join(name) if repeats else ""


def _misplaced(lexicon: Lexicon, parts: list[_Part]) -> str:
    for at, part in enumerate(parts[:-1]):
        if not part.resource:
            continue
        later = [it for it in parts[at + 1 :] if it.resource]
        owners = lexicon.domain.owners[part.resource.name]
        if any(it.resource and it.resource.name in owners for it in later):
            return " ".join(part.step.words)
    return ""


def _keyless(lexicon: Lexicon, parts: list[_Part], subject: int) -> str:
    known = [(at, it, it.resource) for at, it in enumerate(parts) if it.resource]
    for (_, part, owner), (at, child_part, child) in pairwise(known):
        if part.step.keys or child.parent != owner.name or not _is_plural(part):
            continue
        # `/posts/comments/{id}` only groups the comments' endpoints.
        groups = part is known[0][1] and at == subject and child_part.step.keys
        if not groups or owner.name in lexicon.domain.tenants:
            return " ".join(part.step.words)
    return ""
