"""What a world's wordings leave out of what is graded, or give away of the answer."""

import re
from collections.abc import Iterator

from api_design_env.audit.mentions import mentions
from api_design_env.core.conditions import HasValue
from api_design_env.core.goals import Effect, Journey, Step
from api_design_env.core.model import ID, DataModel, Entity, Field, spoken
from api_design_env.core.roles import AccessRule
from api_design_env.problems.entries import Place
from api_design_env.problems.journeys.rules import Hidden, Restriction
from api_design_env.problems.worlds.facts import FREE_LABEL, Mark, SideFact
from api_design_env.problems.worlds.world import Variant, World

Mentions = tuple[str, ...]
"""One thing that is graded, under each name that a wording may give it."""

GIVEAWAY = re.compile(
    r"\b(?:GET|POST|PUT|PATCH|DELETE)\b|(?<![\w/])/[a-z{][\w/{}-]*"
    r"|(?i:\bendpoints?\b|\bidempotency.key\b|\bif-match\b|\betags?\b)"
)


def wording_mistakes(world: World) -> Iterator[tuple[Place, str]]:
    for variant in world.variants:
        graded = list(dict.fromkeys(_graded(world, variant)))
        for text in variant.wordings:
            if missing := [
                f"'{spoken(names[0])}'" for names in graded if not mentions(text, *names)
            ]:
                message = f"{', '.join(missing)} is graded, but not mentioned in: {_short(text)}"
                yield (*variant.place, "says"), message
            yield from _giveaways((*variant.place, "says"), text)
        for text in variant.stories:
            yield from _giveaways((*variant.place, "stories"), text)
    for text in world.file.brief:
        yield from _giveaways(("brief",), text)
    for name, role in world.roles.items():
        for rule in (rule for rule in role.rules if rule.says):
            place = ("roles", name, "rules", rule.text)
            graded = [
                names for part in rule.restrictions for names in _of_a_rule(world.model, part)
            ]
            for names in dict.fromkeys(graded):
                if not mentions(rule.says, *names):
                    yield place, f"'{spoken(names[0])}' is in this rule, but not in its words"
            yield from _giveaways(place, rule.says)


def share_of_names_quoted(world: World) -> float:
    """Of the names that its stories are graded on, those that they give word for word."""
    quoted = [
        mentions(text, *names)
        for variant in world.variants
        for names in dict.fromkeys(_graded(world, variant))
        for text in variant.stories
    ]
    return sum(quoted) / max(1, len(quoted))


def _giveaways(place: Place, text: str) -> Iterator[tuple[Place, str]]:
    if found := GIVEAWAY.search(text):
        yield place, f"'{found[0]}' is part of the answer; say what the person needs instead"


def _short(text: str) -> str:
    return f'"{text}"' if len(text) < 70 else f'"{text[:30]} ... {text[-30:]}"'


def _graded(world: World, variant: Variant) -> Iterator[Mentions]:
    model, journey = world.model, variant.journey
    appeared: set[str] = set()
    for leg in journey.legs():
        yield from ((role,) for role in leg.roles)
        for held in leg.holds:
            if held.field != ID or not appeared.issuperset(leg.roles):
                yield _names(model.field_at(journey.subject, held))
        appeared.update(leg.roles)
        for step in leg.steps:
            yield from _of_a_step(model, journey, step)
    for fact in variant.facts:
        yield from _of_a_fact(model, fact)


def _of_a_step(model: DataModel, journey: Journey, step: Step) -> Iterator[Mentions]:
    entity = model.entity_at(journey.subject, step.record)
    last_hop = list(model.along(journey.subject, step.record))[-1:]
    to_parent = [hop.link.name for hop in last_hop if hop.many and step.action == "create"]
    yield (*_entity_names(entity), *step.record[-1:])
    for path, name in step.shows:
        target = model.entity_at(entity.name, path)
        yield from [(path[-1], *_entity_names(target))] if path else ()
        yield from [_names(target.fields[name])] if name != ID else ()
    for name in (*step.sets, *step.filters, *filter(None, [step.sort])):
        yield from [_names(entity.fields[name])] if name not in to_parent else ()
    for hop, sets in step.children:
        child = model.entity_at(entity.name, (hop,))
        yield _entity_names(child)
        yield from (_names(child.fields[name]) for name in sets)
    if step.verb:
        yield step.verb, entity.transitions[step.verb].target
    if step.search:
        yield "search", "keyword", "free text"
    for test in (test for clause in step.where for test in clause):
        if isinstance(test, HasValue):
            yield _value_names(test)


def _value_names(test: HasValue) -> Mentions:
    """A test for all values but one is told by that one, so any mention of the field will do."""
    is_one_choice = len(test.values) == 1 and test.values[0] not in ("true", "false")
    return test.values if is_one_choice else (test.field.removeprefix("is_"), *test.values)


def _of_a_fact(model: DataModel, fact: SideFact) -> Iterator[Mentions]:
    if not isinstance(fact, Mark):
        yield (fact.role,)
        yield from _of_a_rule(model, fact.restriction)
    elif fact.predicate == "needs a reason":
        yield from ((fact.detail,), ("reason", "why"))
    elif fact.detail and fact.predicate != FREE_LABEL:
        yield _names(model.entities[fact.entity].fields[fact.detail])
    else:
        yield _entity_names(model.entities[fact.entity])


def _of_a_rule(model: DataModel, restriction: Restriction) -> Iterator[Mentions]:
    entity, details = model.entities[restriction.entity], []
    if isinstance(restriction, Hidden):
        details = [restriction.field]
    elif isinstance(restriction, Effect):
        details = [restriction.detail]
    elif isinstance(restriction, AccessRule):
        details = sorted(restriction.only)
        tests = (test for clause in restriction.condition for test in clause)
        yield from (_value_names(test) for test in tests if isinstance(test, HasValue))
    named = [
        _names(field) + (field.label,) * bool(field.label)
        if (field := entity.fields.get(detail))
        else (detail, entity.transitions[detail].target)
        for detail in details
        if detail in entity.fields or detail in entity.transitions
    ]
    yield from named or [_entity_names(entity)]


def _names(field: Field) -> Mentions:
    return (field.name.removesuffix("_id").removeprefix("is_"), *field.also)


def _entity_names(entity: Entity) -> Mentions:
    return (entity.name, entity.plural, *entity.also)
