"""The segments and keys of a path, in the names of a data model."""

from collections.abc import Iterator, Sequence

from api_design_env.contract import Call
from api_design_env.core import words
from api_design_env.core.model import ID, Entity, Path, Value
from api_design_env.core.shapes import Shape
from api_design_env.grading.read import thesaurus
from api_design_env.grading.read.conventions import BY_NAME, SERVICE_BY_NAME, key_of, path_purpose
from api_design_env.grading.read.exact.callers import RoleNames
from api_design_env.grading.read.exact.vocabulary import Stems, Vocabulary, runs
from api_design_env.grading.read.resolver import Key, Resolver, Segment
from api_design_env.grading.read.routes import PathStep, stands_for_an_id, without_modifiers

_LONGEST_SEGMENT = 6
_ANY_KEY = frozenset({"code", "number", "reference", "ref", "key", "secret", "token", "value"})
_AFTER_AN_ENTITY = ("operations", "webhooks")
_PROFILES = ("profile", "account", "user")
_CHANGES_A_RECORD = ("PUT", "PATCH", "DELETE")


class PathReader:
    """Reads one path from left to right."""

    def __init__(
        self, resolver: Resolver, vocabulary: Vocabulary, role_names: RoleNames, call: Call
    ) -> None:
        self.resolver, self.vocabulary, self.model = resolver, vocabulary, vocabulary.model
        self.role_names, self.call = role_names, call
        self.segments: list[Segment] = []
        self.current: str | None = None

    def read(self, steps: Sequence[PathStep]) -> list[Segment]:
        for step in steps:
            is_last = step is steps[-1]
            is_callers = any(path_purpose(key) == "caller" or key == "current" for key in step.keys)
            if is_callers and self._is_a_roles_name(step.words):
                step, is_callers = step._replace(words=step.keys, keys=()), False
            for segment in self._segments_of(step, is_last):
                if is_callers:
                    segment = segment._replace(is_callers=True)
                self.segments.append(segment)
                self.current = segment.entity.name if segment.entity else self.current
        self._find_subject()
        return self.segments

    def _segments_of(self, step: PathStep, is_last: bool) -> Iterator[Segment]:
        said = step.words
        if len(said) > _LONGEST_SEGMENT and not self._is_a_roles_name(said):
            yield Segment(step, None, said, is_known=False)
        elif self._is_the_caller(said):
            own = "" if self.current else self.role_names.own_entity(self.call.roles)
            entity = self.model.entities.get(own)
            yield Segment(step, entity, said if entity else (), is_single=True, is_callers=True)
        elif self._is_a_prefix(step, is_last):
            yield Segment(step._replace(words=()))
        elif self._is_about_the_current_record(step, is_last):
            bulk = tuple(word for word in said if word in thesaurus.BULK_WORDS)
            yield Segment(step, None, tuple(word for word in said if word not in bulk), bulk)
        elif whole := self._entity_segment(step, said, ()):
            yield whole
        else:
            yield from self._mixed(step)

    def _is_a_roles_name(self, said: Sequence[str]) -> bool:
        """`/courier/me` is `/me` under a role's prefix, and `/couriers/me` one of a collection."""
        is_a_role = self.role_names.role(" ".join(said)) is not None
        return is_a_role and self.current is None and not _is_plural(tuple(said))

    def _is_the_caller(self, said: Sequence[str]) -> bool:
        is_a_profile = " ".join(said) in _PROFILES and not self.segments
        is_an_entity = key_of(" ".join(said)) in self.vocabulary.entities
        return (path_purpose(*said) == "caller" or is_a_profile) and not is_an_entity

    def _is_a_prefix(self, step: PathStep, is_last: bool) -> bool:
        """A role or an audience that only groups endpoints, as `/courier` and `/admin` do."""
        if any(not stands_for_an_id(key) for key in step.keys):
            return False
        if is_last and self.current:
            return False
        is_a_role = self.role_names.role(" ".join(step.words)) is not None
        if key_of(" ".join(step.words)) not in self.vocabulary.entities:
            is_a_hop = self.current and self._hops(step, step.words) is not None
            return (is_a_role or path_purpose(*step.words) == "audience") and not is_a_hop
        is_singular = words.singular(step.words[-1]) == step.words[-1]
        return is_a_role and is_singular and not (is_last or step.keys or self.current)

    def _is_about_the_current_record(self, step: PathStep, is_last: bool) -> bool:
        """A verb, a field or a look-up, even where an entity has the same name."""
        if self.current is None:
            return False
        names, key = self.vocabulary.on[self.current], key_of(" ".join(step.words))
        said = [word for word in step.words if word not in thesaurus.BULK_WORDS]
        is_a_collection = key in self.vocabulary.entities and _is_plural(step.words)
        if not said:
            return not is_a_collection
        if is_a_collection:
            return False
        hops = self._hops(step, step.words)
        if hops and not any(hop.many for hop in self.model.along(self.current, hops)):
            return is_last and not step.keys and _takes_only_a_key(self.call.request)
        is_a_verb = self.call.method != "GET" and (names.transitions(said) or names.flag(said))
        return bool(is_a_verb) or key in names.fields or said[0] == "by"

    def _hops(self, step: PathStep, said: Sequence[str]) -> Path | None:
        """A short name gives way: `/orders/search` is no title search, but a search of orders."""
        names, key = self.vocabulary.on[self.current or ""], key_of(" ".join(said))
        before = self.segments[-1]
        follows_a_collection = not (before.step.keys or before.is_single or before.is_callers)
        is_a_convention = follows_a_collection and path_purpose(*said)
        is_a_verb = self.call.method == "POST" and (names.transitions(said) or names.flag(said))
        gives_way = (is_a_convention or is_a_verb) and not (step.keys or _is_plural(said))
        return names.records.get(key) or (None if gives_way else names.short_records.get(key))

    def _entity_segment(
        self, step: PathStep, said: tuple[str, ...], modifiers: tuple[str, ...]
    ) -> Segment | None:
        key, vocabulary = key_of(" ".join(said)), self.vocabulary
        hops = self._hops(step, said) if self.current else None
        name = vocabulary.entities.get(key)
        if self.current and hops:
            # A write to `/posts/{id}/tags` makes or removes the join, and no tag.
            is_a_join = len(hops) == 2 and self.model.hops[self.current][hops[0]].many
            hops = hops[:1] if is_a_join and self.call.method != "GET" else hops
            name = self.model.entity_at(self.current, hops).name
        elif name is None and self.current is None:
            name = vocabulary.short_entities.get(key)
        if name is None:
            return None
        if self.current and not hops:
            hops = vocabulary.on[self.current].routes.get(name)
        entity = self.model.entities[name]
        is_plural = _is_plural(said) or said[-1] == words.split(entity.plural)[-1]
        is_single = bool(self.current) and not is_plural
        return Segment(step, entity, said, modifiers, hops or (), is_single)

    def _mixed(self, step: PathStep) -> Iterator[Segment]:
        """A name such as `batch-get-orders`, `my-orders` or `cancel-order`, or one of no entity."""
        said, modifiers = without_modifiers(step.words)
        service = SERVICE_BY_NAME.get(key_of(" ".join(step.words)))
        is_my_feed = service == "events" and any(last.is_callers for last in self.segments[-1:])
        if service and (self.current is None or service in _AFTER_AN_ENTITY or is_my_feed):
            yield Segment(step, None, step.words, service=service)
            return
        for run in runs(said) if "by" not in said[:1] else ():
            if named := self._entity_segment(step, run, modifiers):
                assert named.entity is not None
                rest = tuple(word for word in said if word not in run)
                is_callers = any(path_purpose(word) == "caller" for word in rest)
                rest = tuple(word for word in rest if path_purpose(word) != "caller")
                if rest[:1] == ("by",):
                    yield named._replace(step=step._replace(keys=()))
                    yield self._other(step._replace(words=rest), rest, (), named.entity.name)
                    return
                yield named._replace(is_view=bool(rest), is_callers=is_callers)
                if rest:
                    yield self._other(PathStep(rest), rest, (), named.entity.name)
                return
        yield self._other(step, said, modifiers, self.current)

    def _other(
        self, step: PathStep, said: tuple[str, ...], modifiers: tuple[str, ...], entity: str | None
    ) -> Segment:
        names = self.vocabulary.on[entity] if entity else None
        is_named = names and (names.transitions(said) or names.flag(said) or names.state(said))
        is_known = is_named or path_purpose(*said) or all(map(self._is_known, said))
        return Segment(step, None, said, modifiers, is_known=bool(is_known))

    def _is_known(self, word: str) -> bool:
        return self._is_the_tasks(word) or self.role_names.is_like_one(word)

    def _is_the_tasks(self, word: str) -> bool:
        is_common = bool(path_purpose(word)) or word in thesaurus.FILLER_WORDS
        return is_common or self.resolver.says(word)

    def _find_subject(self) -> None:
        """A view has a name of its own, and its fields say which entity it is about."""
        named = [at for at, segment in enumerate(self.segments) if segment.words]
        if not named or self.segments[named[-1]].entity:
            return
        last = self.segments[named[-1]]
        is_a_read = self.call.method == "GET"
        if last.service not in (None, "operations", "events") or (self.current and not is_a_read):
            return
        subject = self._subject_by_fields(last)
        if subject is None or (subject == self.current and not last.service):
            return
        hops = self.vocabulary.on[self.current].routes.get(subject, ()) if self.current else ()
        entity = self.model.entities[subject]
        is_known = last.is_known and (bool(last.service) or self._can_name(entity, last))
        self.segments[named[-1]] = last._replace(
            entity=entity, hops=hops, is_view=True, service=None, is_known=is_known
        )

    def _can_name(self, entity: Entity, segment: Segment) -> bool:
        """Whether a segment that is not the entity's name may stand for it.

        A read or a command may use the task's words, as `/tracking` and `/checkout` do. An edit
        must name what it changes: a field, an action, or a role whose record it is.
        """
        said, name, keys = segment.words, " ".join(segment.words), segment.step.keys
        owners = {own for own, role in self.role_names.roles.items() if role.record == entity.name}
        if self.role_names.role(name) in owners or (owners and key_of(name) in _PROFILES):
            return True
        is_a_posted_edit = self.call.method == "POST" and keys and _is_plural(said)
        if not (is_a_posted_edit or self.call.method in _CHANGES_A_RECORD):
            return bool(path_purpose(*said)) or all(map(self._is_the_tasks, said))
        names = self.vocabulary.on[entity.name]
        is_a_field = self.vocabulary.value(entity.name, words.stems(name))
        is_a_convention = path_purpose(*said) and not keys
        return bool(is_a_field or is_a_convention or names.transitions(said) or names.flag(said))

    def _subject_by_fields(self, last: Segment) -> str | None:
        vocabulary, call = self.vocabulary, self.call
        fields = [*_record_fields(call.response), *_record_fields(call.request)]
        names = [words.stems(name[:100]) for name, _ in fields]
        rows = (stems for stems, (_, shape) in zip(names, fields, strict=True) if shape.item)
        listed = next(filter(None, (vocabulary.entities.get("".join(name)) for name in rows)), None)
        if last.service == "events":
            # An event may carry its record at any depth, as Stripe's does in `data.object`.
            names = [words.stems(name[:100]) for name, _ in call.response.walk()]
        if last.service:
            return vocabulary.best_fit(filter(_is_no_convention, names), None)
        if self.current:
            values = (vocabulary.value(self.current, stems) for stems in names if stems != (ID,))
            if any(value and value.field for value in values):
                return self.current
            return listed or vocabulary.best_fit(names, self.current)
        keys = [words.stems(key) for key in last.step.keys]
        by_name = (
            vocabulary.entities.get("".join(name)) for name in (*(k[:-1] for k in keys), *names)
        )
        by_fields = (vocabulary.best_fit(some, None) for some in (names, keys))
        return next(filter(None, (*by_fields, *by_name)), None)


def keys(vocabulary: Vocabulary, segments: Sequence[Segment]) -> Iterator[Key]:
    """Each placeholder, as a field of a record that the endpoint's entity leads to."""
    model = vocabulary.model
    named = [(at, segment.entity.name) for at, segment in enumerate(segments) if segment.entity]
    for at, segment in enumerate(segments):
        for written in segment.step.keys:
            if not named or (stands_for_an_id(written) and not written.isdigit()):
                continue
            start, owner = next((pair for pair in reversed(named) if pair[0] <= at), named[0])
            subject = named[-1][1]
            down = tuple(hop for later in segments[start + 1 :] for hop in later.hops)
            is_linked = all(later.hops for later in segments[start + 1 :] if later.entity)
            up = (
                model.reverse(owner, down)
                if is_linked
                else vocabulary.on[subject].routes.get(owner)
            )
            values = _key_values(vocabulary, owner, segment, written)
            if not values or up is None:
                yield Key(written, owner)
                continue
            for value in values:
                value = Value(model.extend(subject, up, value.record), value.field or ID)
                yield Key(written, owner, value=value)


def _key_values(vocabulary: Vocabulary, owner: str, segment: Segment, written: str) -> list[Value]:
    """Heroku's `{id_or_name}` takes either key."""
    if whole := _key_value(vocabulary, owner, segment, written):
        return [whole]
    names = written.split(" or ")
    values = [value for name in names if (value := _key_value(vocabulary, owner, segment, name))]
    are_keys = are_plain_keys(vocabulary.model.entities[owner], values)
    return values if are_keys and len(values) == len(names) else []


def are_plain_keys(entity: Entity, values: Sequence[Value]) -> bool:
    """Whether each picks the record, and none is a secret that the others would get around."""
    fields = (None if value.record else entity.fields[value.field or ID] for value in values)
    return all(field and field.unique and not field.secret for field in fields)


def _key_value(vocabulary: Vocabulary, owner: str, segment: Segment, written: str) -> Value | None:
    stems = words.stems(written)
    hint = tuple(words.stem(word) for word in segment.words if word != "by")
    hinted = vocabulary.value(owner, hint) if hint and not segment.entity else None
    found = vocabulary.value(owner, stems)
    keyed = vocabulary.model.entity_at(owner, found.record if found else ())
    if stems[-1:] == (ID,) and not hinted and not keyed.has_a_plain_id:
        return None
    if hinted and (found is None or stems == (ID,)):
        return hinted
    if found:
        return found
    own = {*map(words.stem, segment.words), "name", ID}
    if written.isdigit() or (segment.entity and own.issuperset(stems)):
        return Value((), ID)
    fields = vocabulary.model.entities[owner].declared
    unique = [field.name for field in fields if field.unique and not field.link]
    return Value((), unique[0]) if len(unique) == 1 and _ANY_KEY.issuperset(stems) else None


def _is_plural(said: Sequence[str]) -> bool:
    return bool(said) and words.singular(said[-1]) != said[-1]


def _is_no_convention(stems: Stems) -> bool:
    return ("response", "".join(stems)) not in BY_NAME


def _takes_only_a_key(request: Shape) -> bool:
    """`PUT /units/{id}/fridge` with an id sets the link, and changes no fridge."""
    leaves = [words.split(name)[-1:] for name, shape in request.walk() if not shape.fields]
    return [ID] in leaves and all(leaf in ([ID], ["type"], ["version"]) for leaf in leaves)


def _record_fields(body: Shape) -> Iterator[tuple[str, Shape]]:
    for name, shape in body.element.fields.pairs:
        if shape.element.fields and "".join(words.split(name)) in thesaurus.WRAPPERS:
            yield from _record_fields(shape)
        else:
            yield name, shape
