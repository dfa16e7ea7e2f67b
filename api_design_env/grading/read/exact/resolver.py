"""The resolver for a task that gives its names: a name is the data model's, or it is not."""

from collections.abc import Sequence

from api_design_env.contract import Call
from api_design_env.core import words
from api_design_env.core.model import ID, Entity, Value
from api_design_env.core.problem import Problem
from api_design_env.grading.read.exact import derived, paths
from api_design_env.grading.read.exact.callers import RoleNames
from api_design_env.grading.read.exact.vocabulary import Vocabulary
from api_design_env.grading.read.names import LONGEST_NAME, Likeness, ParsedName, read_name
from api_design_env.grading.read.resolver import Derived, Key, Meaning, Resolver, Segment, Use
from api_design_env.grading.read.routes import PathStep


class ExactResolver(Resolver):
    is_exact = True

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.vocabulary = Vocabulary(self.model)
        self.role_names = RoleNames(self.spec.roles)

    def _meaning(self, entity: str | None, written: str) -> Meaning:
        name = read_name(written)
        stems = tuple(map(words.stem, name.words))
        value = self.vocabulary.value(entity, stems) if entity else None
        if entity is None or value is None:
            return Meaning(name)
        if not value.record and (spelled := "_".join(name.words)) in self.entities[entity].fields:
            value = Value((), spelled)  # `uri` and `uris` may be two fields.
        owner = self.model.entity_at(entity, value.record)
        if stems == (ID,) and not owner.has_a_plain_id:
            return Meaning(name)
        if value.field not in ("", ID):
            if value.record:
                return Meaning(name, value=value)
            is_spelled_out = "".join(stems) in self.vocabulary.on[entity].fields
            likeness = Likeness.SAME if is_spelled_out else Likeness.ALIAS
            return Meaning(name, ((likeness, owner.fields[value.field]),), value=value)
        hops = list(self.model.along(entity, value.record))
        is_its_link = len(hops) == 1 and not hops[0].many
        fields = ((Likeness.SAME, hops[0].link),) if is_its_link else ()
        is_a_bare_id = len(stems) == 1 and value.field == ID
        return Meaning(name, fields, None if is_a_bare_id else owner, value)

    def derived(self, entity: str, name: ParsedName, use: Use) -> Derived | None:
        return derived.read(self.vocabulary, entity, name.words, use)

    def mentioned(self, entity: str, written: str) -> Value | None:
        return self.vocabulary.mentioned(entity, words.stems(written[:LONGEST_NAME]))

    def entity_named(self, name: Sequence[str], under: str | None = None) -> Entity | None:
        flat, vocabulary = "".join(map(words.stem, name)), self.vocabulary
        found = vocabulary.entities.get(flat) or vocabulary.short_entities.get(flat)
        return self.entities[found] if found else None

    def segments(self, steps: Sequence[PathStep], call: Call) -> list[Segment]:
        return paths.PathReader(self, self.vocabulary, self.role_names, call).read(steps)

    def keys(self, segments: Sequence[Segment]) -> tuple[Key, ...]:
        return tuple(paths.keys(self.vocabulary, segments))
