"""Puts a domain's words into sentence patterns."""

import random
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files

import yaml

from api_design_env.core import words
from api_design_env.core.model import Entity, Field
from api_design_env.problems.g1.domain_files import DomainFile


@cache
def patterns() -> dict[str, dict[str, list[str]]]:
    """Slot, then `train` or `held_out`, then the patterns."""
    text = files(__package__).joinpath("sentences.yaml").read_bytes()
    loaded: dict[str, dict[str, list[str]]] = yaml.load(text, yaml.CSafeLoader)
    return loaded


class Phrasing:
    def __init__(
        self,
        domain: DomainFile,
        entities: Mapping[str, Entity],
        rng: random.Random,
        held_out: bool,
    ) -> None:
        self._domain = domain
        self._resources = entities
        self._rng = rng
        self._pool = "held_out" if held_out else "train"
        self._unused: dict[str, list[str]] = {}
        self._terms: dict[str, dict[str, str]] = {}

    def say(self, slot: str, about: Entity | None = None, **extra: str) -> str:
        """A sentence for a slot. No pattern comes again until the slot's others have been used."""
        if not self._unused.get(slot):
            pool = patterns()[slot][self._pool]
            self._unused[slot] = self._rng.sample(pool, len(pool))
        terms = {"product": self._domain.product, "who": self._rng.choice(self._domain.actors)}
        if about and about.name not in self._terms:
            self._terms[about.name] = self._terms_for(about)
        terms |= self._terms[about.name] if about else {}
        sentence = self._unused[slot].pop().format_map(terms | extra)
        return sentence[0].upper() + sentence[1:]

    def _terms_for(self, entity: Entity) -> dict[str, str]:
        named = self._resources[entity.links] if entity.links else entity
        one = words.with_article(named.name)
        terms = {"name": named.name, "many": named.plural, "one": one}
        terms |= {"all": f"the {named.plural}", "new": one}
        if entity.parent:
            parent = self._resources[entity.parent]
            one_parent = words.with_article(parent.name)
            terms |= {"parent": parent.name, "parents": parent.plural, "one_parent": one_parent}
            if self._domain.resources[parent.name].kind != "tenant":
                terms |= {"all": f"the {named.plural} of {one_parent}"}
                terms |= {"new": f"{one} for {one_parent}"}
        return terms


def field_list(fields: Sequence[Field]) -> str:
    forms = {"boolean": "{} flag", "array": "list of {}"}
    return words.listed([forms.get(field.type, "{}").format(field.name) for field in fields])
