"""Chooses what a generated problem asks for, one entity at a time, and words it."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from api_design_env.core import words
from api_design_env.core.goals import Action, Demand, Requirement
from api_design_env.core.model import Entity, Field
from api_design_env.problems.files import parent_link, with_id
from api_design_env.problems.g1.domain_files import DomainFile
from api_design_env.problems.g1.phrasing import Phrasing, field_list

_CRUD: tuple[Action, ...] = ("list", "read", "create", "update", "delete")


@dataclass
class Constraint:
    """A constraint before it has a number."""

    says: str
    requirements: Sequence[Requirement] = ()
    forbids: Sequence[Requirement] = ()


@dataclass
class Section:
    """One entity's paragraph of the brief, and its constraints."""

    entity: Entity
    sentences: list[str] = field(default_factory=list)
    constraints: list[Constraint] = field(default_factory=list)


class Composer:
    def __init__(self, domain: DomainFile, rng: random.Random, held_out: bool) -> None:
        self.domain = domain
        self.rng = rng
        self.entities: dict[str, Entity] = {}
        self.sections: list[Section] = []
        """In an order in which every entity comes after those that it depends on."""
        self.tenant: Entity | None = None
        self.say = Phrasing(domain, self.entities, rng, held_out).say

    @property
    def size(self) -> int:
        return sum(
            len(constraint.requirements)
            for section in self.sections
            for constraint in section.constraints
        )

    def unused(self, kind: str) -> list[str]:
        """The domain's resources of a kind that could be added now."""
        return [
            name
            for name, entry in self.domain.resources.items()
            if entry.kind == kind
            and name not in self.entities
            and (entry.parent is None or entry.parent in self.entities)
        ]

    def add_tenant(self, name: str) -> None:
        entry = self.domain.resources[name]
        self.tenant = Entity(name, entry.plural or words.plural(name), with_id(()), also=entry.also)
        self.entities[name] = self.tenant

    def add_collection(
        self,
        name: str,
        operations: int,
        actions: int = 0,
        search: bool = False,
        bulk: bool = False,
        demands: Sequence[Demand] = (),
    ) -> None:
        entry = self.domain.resources[name]
        verbs = self._choose_verbs(list(entry.actions), actions)
        unique = entry.unique if "conflict" in demands else None
        section = self._open(name, has_status=bool(verbs), including=unique)
        chosen = {"create", self.rng.choice(("list", "list", "read"))}
        if "precondition" in demands:
            chosen |= {"read", "update"}
        rest = [action for action in _CRUD if action not in chosen]
        chosen.update(self.rng.sample(rest, max(0, min(len(rest), operations - len(chosen)))))
        self._create(section, unique, "idempotency" in demands)
        if bulk and "delete" not in chosen:
            self._ask(section, "bulk_create", "create", bulk=True)
        if "list" in chosen:
            self._list(section)
        if search:
            self._ask(section, "search", "search")
        if "read" in chosen:
            self._ask(section, "read", "read")
        self._change(section, chosen, "precondition" in demands)
        if bulk and "delete" in chosen:
            self._ask(section, "bulk_delete", "delete", bulk=True)
        for verb in verbs:
            action = entry.actions[verb]
            says = self.say("action", section.entity, verb=verb, state=action.state)
            names = (verb, *action.also, action.state)
            requirement = Requirement(
                "action", name, 0, names, sets="status", states=(action.state,)
            )
            section.constraints.append(Constraint(says, [requirement]))

    def add_singleton(self, name: str) -> None:
        section = self._open(name)
        self._ask(section, "read_singleton", "read")
        self._ask(section, "update_singleton", "update")

    def add_record(self, name: str) -> None:
        section = self._open(name)
        self._ask(section, "create", "create")
        self._list(section)
        forbids = [Requirement("update", name, 0), Requirement("delete", name, 0)]
        section.constraints.append(
            Constraint(self.say("append_only", section.entity), forbids=forbids)
        )

    def add_job(self, name: str) -> None:
        section = self._open(name, has_status=True)
        verbs = ("start", "request", "run", "generate")
        self._ask(section, "start_job", "create", verbs=verbs, demands=("deferred",))
        self._ask(section, "read_job", "read")

    def add_credential(self, name: str) -> None:
        section = self._open(name)
        self._ask(section, "create", "create")
        self._ask(section, "read", "read")
        if self.rng.random() < 0.5:
            self._ask(section, "delete", "delete")

    def add_link(self, parent: str, linked: str) -> None:
        name, plural = f"{parent} {linked}", f"{parent} {self.entities[linked].plural}"
        fields = with_id([parent_link(parent), Field(linked, "id", required=True, link=linked)])
        link = self.entities[name] = Entity(
            name, plural, fields, parent=parent, kind="link", links=linked
        )
        section = Section(link, [self.say("link", link)])
        self.sections.append(section)
        requirements = [Requirement("create", name, 0), Requirement("delete", name, 0)]
        section.constraints.append(Constraint(self.say("link_unlink", link), requirements))
        if self.rng.random() < 0.6:
            self._ask(section, "list_links", "list")

    def _choose_verbs(self, verbs: list[str], count: int) -> list[str]:
        if count == 1:
            # "Reopen" makes no sense where nothing closes.
            alone = [
                verb for verb in verbs if verb == verbs[0] or not verb.startswith(("re", "un"))
            ]
            return self.rng.sample(alone, min(1, len(alone)))
        return verbs[:count]

    def _open(self, name: str, has_status: bool = False, including: str | None = None) -> Section:
        entry = self.domain.resources[name]
        pool = entry.field_pool
        optional = [
            field.name for field in pool[1:] if field.origin == "client" and field.name != including
        ]
        is_collection = entry.kind == "collection"
        kept = min(len(optional), self.rng.randint(2, 4)) if is_collection else len(optional)
        dropped = set(self.rng.sample(optional, len(optional) - kept))
        fields = [field for field in pool if field.name not in dropped]
        if has_status:
            fields.append(Field("status", "string", required=True, workflow=True))
        parent = entry.parent or (self.tenant.name if self.tenant else None)
        if parent:
            fields.insert(0, parent_link(parent))
        is_singleton = entry.kind == "singleton"
        plural = name if is_singleton else entry.plural or words.plural(name)
        entity = Entity(name, plural, with_id(fields), also=entry.also, parent=parent)
        entity = self.entities[name] = replace(entity, kind="singleton") if is_singleton else entity
        self.sections.append(Section(entity, self._describe(entity, entry.parent is not None)))
        return self.sections[-1]

    def _describe(self, entity: Entity, is_child: bool) -> list[str]:
        sentences = []
        if is_child:
            slot = "singleton" if entity.kind == "singleton" else "child"
            sentences.append(self.say(slot, entity))
        slots = {"client": "fields", "secret": "secret", "server": "server_fields"}
        for origin, slot in (slots | {"workflow": "status"}).items():
            if fields := [field for field in entity.declared if field.origin == origin]:
                sentences.append(self.say(slot, entity, fields=field_list(fields)))
        return sentences

    def _ask(self, section: Section, slot: str, action: Action, **details: Any) -> Constraint:
        requirement = Requirement(action, section.entity.name, 0, **details)
        section.constraints.append(Constraint(self.say(slot, section.entity), [requirement]))
        return section.constraints[-1]

    def _create(self, section: Section, unique: str | None, idempotent: bool) -> None:
        demands = ("conflict",) * bool(unique) + ("idempotency",) * idempotent
        constraint = self._ask(section, "create", "create", demands=demands)
        for demand in demands:
            constraint.says += " " + self.say(demand, section.entity, fields=unique or "")

    def _list(self, section: Section) -> None:
        entity = section.entity
        allowed = (*self.domain.resources[entity.name].filters, "status")
        pool = [field for field in entity.declared if field.name in allowed]
        filters = self.rng.sample(pool, min(len(pool), self.rng.choice((0, 1, 1, 2))))
        names = tuple(sorted(field.name for field in filters))
        constraint = self._ask(section, "list", "list", filters=names)
        if filters:
            phrases = [
                f"the {field.name} flag" if field.type == "boolean" else field.name
                for field in filters
            ]
            constraint.says += " " + self.say("filters", entity, fields=words.listed(phrases))

    def _change(self, section: Section, chosen: set[str], guarded: bool) -> None:
        name = section.entity.name
        if {"update", "delete"} <= chosen and not guarded and self.rng.random() < 0.4:
            requirements = [Requirement("update", name, 0), Requirement("delete", name, 0)]
            section.constraints.append(
                Constraint(self.say("update_delete", section.entity), requirements)
            )
            return
        if "update" in chosen:
            constraint = self._ask(section, "update", "update", demands=("precondition",) * guarded)
            if guarded:
                constraint.says += " " + self.say("precondition", section.entity)
        if "delete" in chosen:
            self._ask(section, "delete", "delete")
