"""Chooses what a generated problem asks for, one resource at a time, and says it."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from api_design_env.core import words
from api_design_env.core.goals import Action, Demand, Requirement
from api_design_env.core.model import Entity, Field
from api_design_env.problems.files import DomainFile, parent_link, with_id
from api_design_env.problems.g1.phrasing import Phrasing, field_list

_CRUD: tuple[Action, ...] = ("list", "read", "create", "update", "delete")


@dataclass
class Clause:
    """A constraint before it has a number."""

    says: str
    needs: Sequence[Requirement] = ()
    forbids: Sequence[Requirement] = ()


@dataclass
class Section:
    """One resource's paragraph of the brief, and its constraints."""

    resource: Entity
    sentences: list[str] = field(default_factory=list)
    clauses: list[Clause] = field(default_factory=list)


class Composer:
    def __init__(self, domain: DomainFile, rng: random.Random, held_out: bool) -> None:
        self.domain = domain
        self.rng = rng
        self.resources: dict[str, Entity] = {}
        self.sections: list[Section] = []
        """In an order in which every resource comes after those that it depends on."""
        self.tenant: Entity | None = None
        self.say = Phrasing(domain, self.resources, rng, held_out).say

    @property
    def size(self) -> int:
        return sum(len(clause.needs) for section in self.sections for clause in section.clauses)

    def unused(self, kind: str) -> list[str]:
        """The domain's resources of a kind that could be added now."""
        return [
            name
            for name, entry in self.domain.resources.items()
            if entry.kind == kind
            and name not in self.resources
            and (entry.parent is None or entry.parent in self.resources)
        ]

    def add_tenant(self, name: str) -> None:
        entry = self.domain.resources[name]
        self.tenant = Entity(name, entry.plural or words.plural(name), with_id(()), also=entry.also)
        self.resources[name] = self.tenant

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
        rest = [it for it in _CRUD if it not in chosen]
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
            says = self.say("action", section.resource, verb=verb, state=action.state)
            names = (verb, *action.also, action.state)
            need = Requirement("action", name, 0, names, sets="status", states=(action.state,))
            section.clauses.append(Clause(says, [need]))

    def add_singleton(self, name: str) -> None:
        section = self._open(name)
        self._ask(section, "read_singleton", "read")
        self._ask(section, "update_singleton", "update")

    def add_record(self, name: str) -> None:
        section = self._open(name)
        self._ask(section, "create", "create")
        self._list(section)
        forbids = [Requirement("update", name, 0), Requirement("delete", name, 0)]
        section.clauses.append(Clause(self.say("append_only", section.resource), forbids=forbids))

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
        name, plural = f"{parent} {linked}", f"{parent} {self.resources[linked].plural}"
        fields = with_id([parent_link(parent), Field(linked, "id", required=True, link=linked)])
        link = self.resources[name] = Entity(
            name, plural, fields, parent=parent, kind="link", links=linked
        )
        section = Section(link, [self.say("link", link)])
        self.sections.append(section)
        needs = [Requirement("create", name, 0), Requirement("delete", name, 0)]
        section.clauses.append(Clause(self.say("link_unlink", link), needs))
        if self.rng.random() < 0.6:
            self._ask(section, "list_links", "list")

    def _choose_verbs(self, verbs: list[str], count: int) -> list[str]:
        if count == 1:
            # "Reopen" makes no sense where nothing closes.
            alone = [it for it in verbs if it == verbs[0] or not it.startswith(("re", "un"))]
            return self.rng.sample(alone, min(1, len(alone)))
        return verbs[:count]

    def _open(self, name: str, has_status: bool = False, including: str | None = None) -> Section:
        entry = self.domain.resources[name]
        pool = entry.field_pool
        optional = [it.name for it in pool[1:] if it.origin == "client" and it.name != including]
        is_collection = entry.kind == "collection"
        kept = min(len(optional), self.rng.randint(2, 4)) if is_collection else len(optional)
        dropped = set(self.rng.sample(optional, len(optional) - kept))
        fields = [it for it in pool if it.name not in dropped]
        if has_status:
            fields.append(Field("status", "string", required=True, workflow=True))
        parent = entry.parent or (self.tenant.name if self.tenant else None)
        if parent:
            fields.insert(0, parent_link(parent))
        is_singleton = entry.kind == "singleton"
        plural = name if is_singleton else entry.plural or words.plural(name)
        resource = Entity(name, plural, with_id(fields), also=entry.also, parent=parent)
        resource = self.resources[name] = (
            replace(resource, kind="singleton") if is_singleton else resource
        )
        self.sections.append(Section(resource, self._describe(resource, entry.parent is not None)))
        return self.sections[-1]

    def _describe(self, resource: Entity, is_child: bool) -> list[str]:
        sentences = []
        if is_child:
            slot = "singleton" if resource.kind == "singleton" else "child"
            sentences.append(self.say(slot, resource))
        slots = {"client": "fields", "secret": "secret", "server": "server_fields"}
        for role, slot in (slots | {"workflow": "status"}).items():
            if fields := [it for it in resource.declared if it.origin == role]:
                sentences.append(self.say(slot, resource, fields=field_list(fields)))
        return sentences

    def _ask(self, section: Section, slot: str, operation: Action, **details: Any) -> Clause:
        need = Requirement(operation, section.resource.name, 0, **details)
        section.clauses.append(Clause(self.say(slot, section.resource), [need]))
        return section.clauses[-1]

    def _create(self, section: Section, unique: str | None, idempotent: bool) -> None:
        demands = ("conflict",) * bool(unique) + ("idempotency",) * idempotent
        clause = self._ask(section, "create", "create", demands=demands)
        for demand in demands:
            clause.says += " " + self.say(demand, section.resource, fields=unique or "")

    def _list(self, section: Section) -> None:
        resource = section.resource
        allowed = (*self.domain.resources[resource.name].filters, "status")
        pool = [it for it in resource.declared if it.name in allowed]
        filters = self.rng.sample(pool, min(len(pool), self.rng.choice((0, 1, 1, 2))))
        names = tuple(sorted(it.name for it in filters))
        clause = self._ask(section, "list", "list", filters=names)
        if filters:
            phrases = [f"the {it.name} flag" if it.type == "boolean" else it.name for it in filters]
            clause.says += " " + self.say("filters", resource, fields=words.listed(phrases))

    def _change(self, section: Section, chosen: set[str], guarded: bool) -> None:
        name = section.resource.name
        if {"update", "delete"} <= chosen and not guarded and self.rng.random() < 0.4:
            needs = [Requirement("update", name, 0), Requirement("delete", name, 0)]
            section.clauses.append(Clause(self.say("update_delete", section.resource), needs))
            return
        if "update" in chosen:
            clause = self._ask(section, "update", "update", demands=("precondition",) * guarded)
            if guarded:
                clause.says += " " + self.say("precondition", section.resource)
        if "delete" in chosen:
            self._ask(section, "delete", "delete")
