"""Writes journeys and facts as user stories and tickets. No sentence names an endpoint."""

import random
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from typing import get_args

import yaml

from api_design_env.core import words
from api_design_env.core.goals import Circumstance, Journey, Step
from api_design_env.core.model import ID, RANGED, STATUS, Path, Value, spoken
from api_design_env.problems.g2.domain import ARCHIVED, G2Domain
from api_design_env.problems.g2.sampler import G2Fact

_SLOTS: dict[str, str] = {"read": "see", "update": "edit", "action": "move", "delete": "erase"}
"""The actions whose patterns have another name in sentences.yaml."""
_PRONOUNS = {
    "story": {"we": "they", "us": "them", "our": "their"},
    "ticket": {"we": "I", "us": "me", "our": "my"},
    "request": {"we": "we", "us": "us", "our": "our"},
}


@cache
def patterns() -> dict[str, dict[str, list[str]]]:
    """Slot, then `train` or `held_out`, then the patterns."""
    text = files(__package__).joinpath("sentences.yaml").read_bytes()
    loaded: dict[str, dict[str, list[str]]] = yaml.load(text, yaml.CSafeLoader)
    return loaded


class Writer:
    def __init__(self, domain: G2Domain, seed: str, held_out: bool) -> None:
        self._domain, self._model = domain, domain.model
        self._rng = random.Random(seed)
        self._pool = "held_out" if held_out else "train"
        self._pronouns: dict[str, str] = {}

    def say(self, slot: str, entity: str = "", **terms: str) -> str:
        if entity:
            many = self._model.entities[entity].plural
            terms |= {"name": entity, "many": many, "one": words.with_article(entity)}
        pattern = self._rng.choice(patterns()[slot][self._pool])
        return pattern.format_map({"product": self._domain.product} | self._pronouns | terms)

    def fact(self, fact: G2Fact) -> str | None:
        """None for a fact that the data model or the roles state."""
        if f"fact_{fact.kind}" not in patterns():
            return None
        terms = {"field": spoken(fact.detail), "roles": words.plural(fact.role)}
        return _sentence(self.say(f"fact_{fact.kind}", fact.entity, **terms))

    def journey(self, journey: Journey) -> str:
        if journey.roles == (self._domain.device.name,):
            key, (step,) = spoken(journey.holds[0].field), journey.steps
            fields = self._fields(journey.subject, step.sets)
            terms = {"device": journey.roles[0], "key": key, "fields": fields}
            return _sentence(self.say("device", journey.subject, **terms))
        voice = self._rng.choice(list(_PRONOUNS)) if len(journey.roles) == 1 else "story"
        self._pronouns = _PRONOUNS[voice]
        roles = words.listed([words.plural(role) for role in journey.roles])
        we = self._pronouns["we"]
        sentences = list(self._sentences(journey))
        if len(journey.roles) > 1:
            sentences.insert(0, self.say("one_app", roles=roles))
        elif voice == "story":
            sentences[0] = roles + sentences[0].removeprefix(we)
        text = " ".join(map(_sentence, sentences))
        terms = {"roles": roles, "role": words.with_article(journey.roles[0])}
        return self.say(voice, text=text, number=str(self._rng.randint(100, 999)), **terms)

    def _sentences(self, journey: Journey) -> Iterator[str]:
        """The first sentence starts with a pronoun, which `journey` may replace with the role."""
        we, steps = self._pronouns["we"], journey.steps
        if journey.holds:
            yield f"{we} {self._holding(journey)}"
        for position, step in enumerate(steps):
            entity = self._model.entity_at(journey.subject, step.record).name
            before = steps[position - 1] if position else None
            doing = self._doing(entity, step, before)
            if before and before.action == "list" and not step.is_about_many:
                doing = self.say("pick", then=doing)
            yield f"{'then ' if before and before.action != 'create' else ''}{we} {doing}"
            if step.filters:
                yield self.say("filters", fields=self._filters(entity, step.filters))
            for circumstance in get_args(Circumstance):
                if circumstance in step.circumstances and circumstance in patterns():
                    yield self.say(circumstance, entity, fields=self._shown(entity, step.shows))

    def _holding(self, journey: Journey) -> str:
        held = [
            (self._model.entity_at(journey.subject, path).name, spoken(key))
            for path, key in journey.holds
        ]
        if held[1:]:
            keys = [f"the {key} of {words.with_article(entity)}" for entity, key in held]
            return self.say("holds_several", keys=words.listed(keys))
        entity, key = held[0]
        return self.say("holds_id" if key == ID else "holds_code", entity, field=key)

    def _doing(self, entity: str, step: Step, before: Step | None) -> str:
        slot = _SLOTS.get(step.action, step.action)
        if step.action == "list" and step.record:
            slot = "list_inside"
        elif step.action == "read" and before:
            slot = "see_result" if before.action == "create" else "see_more"
        elif step.action == "create" and step.shows:
            slot = "start_work"
        elif step.is_about_many:
            slot = "move_many"
        elif step.action == "update":
            slot = {ARCHIVED: "put_away", STATUS: "relabel"}.get(step.sets[0], "edit")
        own = [name for name in step.sets if not name.endswith("_id")]
        owners = [
            f"that {spoken(name.removesuffix('_id'))}" for name in step.sets if name not in own
        ]
        return self.say(
            slot,
            entity,
            fields=self._fields(entity, own) if step.sets else self._shown(entity, step.shows),
            owners=f" for {words.listed(owners)}" if owners else "",
            verb=step.verb,
        )

    def _shown(self, entity: str, values: Sequence[Value]) -> str:
        groups: dict[Path, list[str]] = {}
        for path, name in values:
            groups.setdefault(path, []).append(name)
        parts = []
        for path, names in groups.items():
            fields = self._fields(self._model.entity_at(entity, path).name, names)
            owners = "".join(f"{spoken(hop)}'s " for hop in path)
            parts.append(f"the {owners}{fields}" if path else fields)
        return ", plus ".join(parts)

    def _filters(self, entity: str, names: Sequence[str]) -> str:
        types = {name: self._model.entities[entity].fields[name].type for name in names}
        said = [
            "a range of " * (types[name] in RANGED) + self._fields(entity, [name]) for name in names
        ]
        return " or by ".join(said)

    def _fields(self, entity: str, names: Sequence[str]) -> str:
        fields = map(self._model.entities[entity].fields.__getitem__, names)
        said = [spoken(field.name) + " flag" * (field.type == "boolean") for field in fields]
        return words.listed(said) if said else ""


def _sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."
