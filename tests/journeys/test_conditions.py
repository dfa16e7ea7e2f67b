"""Access conditions: their usual spellings, and implication checked against brute force."""

import random
from itertools import product

import pytest

from api_design_env.core.condition_text import UnreadableCondition, read_condition, write_condition
from api_design_env.core.conditions import ALWAYS, HasValue, IsCaller
from api_design_env.core.implication import counterexample
from api_design_env.core.model import ID_FIELD, DataModel, Entity, Field


def entity(name, links=(), *more):
    fields = [ID_FIELD, *(Field(f"{link}_id", "id", link=to) for link, to in links), *more]
    return Entity(name, f"{name}s", {field.name: field for field in fields})


MODEL = DataModel(
    {
        "team": entity("team"),
        "user": entity("user", [("team", "team")], Field("email", "string", unique=True)),
        "ticket": entity(
            "ticket",
            [("author", "user"), ("team", "team")],
            Field("status", "string", choices=("open", "on_hold", "closed")),
            Field("pinned", "boolean"),
        ),
        "watch": entity(
            "watch", [("ticket", "ticket"), ("user", "user")], Field("muted", "boolean")
        ),
    }
)
MINE, MY_TEAMS = IsCaller(("author",)), IsCaller(("team", "users"))
WATCHED, OPEN = IsCaller(("watchs", "user")), HasValue((), "status", ("open",))
UNCLOSED = HasValue((), "status", ("open", "on_hold"))
SPELLINGS = {
    ((MINE,),): [
        "author_id == me",
        "authorId = me.id",
        "me === ticket.author.id",
        "author is $me",
        "author_id == current_user.id",
        "author.email == me.email",
        "author_id == me.user_id",
        "(this.author_id eq {me})",
    ],
    ((MY_TEAMS,),): ["team_id == me.team_id", "team.id == me.team.id", "me in team.users"],
    ((WATCHED,),): [
        "watchs.user_id == me",
        "me in watchs[].user_id",
        "watchs.any(w => w.user_id == me)",
        "id in me.watchs.ticket_id",
    ],
    ((MINE, OPEN),): ["author_id == me and status == 'open'", 'author_id==me && status=="OPEN"'],
    ((MINE,), (OPEN,)): [
        "author_id == me or status == open",
        "author_id == me || status in [open]",
    ],
    ((UNCLOSED,),): [
        "status != 'closed'",
        "status not in ('closed')",
        "status in ['open', 'on hold']",
    ],
    ((HasValue((), "pinned", ("false",)),),): ["not pinned", "pinned == false", "!pinned"],
    ALWAYS: ["true", "", "any", "author_id == me or true"],
}
UNREADABLE = {
    "owner_id == me": "has no 'owner_id'",
    "team_id == me": "compares a team's id with a user's id",
    "status == 'done'": "never 'done'",
    "author_id != me": "must be an enum",
    "author_id == team_id": "must start at me",
    "author_id == me and": "ends too early",
    "(author_id == me": "is missing",
    "__import__('os').system('true')": "has no",
    "(" * 500: "more than 12 tests",
    " and ".join(["pinned"] * 13): "more than 12 tests",
    "x" * 601: "longer than",
}


def read(text):
    return read_condition(text, MODEL, "ticket", "user")


@pytest.mark.parametrize(
    ("text", "condition"), [(text, key) for key, texts in SPELLINGS.items() for text in texts]
)
def test_usual_spellings_are_read_and_written_back(text, condition):
    assert read(text) == condition
    assert read(write_condition(condition, MODEL, "ticket")) == condition


@pytest.mark.parametrize("text", UNREADABLE, ids=lambda text: text[:30])
def test_an_unreadable_condition_says_why(text):
    with pytest.raises(UnreadableCondition, match=UNREADABLE[text]):
        read(text)


def test_any_text_is_read_or_refused():
    rng = random.Random(0)
    tokens = [
        "me",
        "author_id",
        "status",
        "==",
        "!=",
        "in",
        "not",
        "and",
        "or",
        "(",
        ")",
        "[",
        "]",
        ",",
        "'open'",
        "watchs.any",
        "=>",
        ".",
        "'",
        "true",
    ]
    outcomes = set()
    for _ in range(3000):
        try:
            read(" ".join(rng.choices(tokens, k=rng.randint(1, 6))))
            outcomes.add("read")
        except UnreadableCondition:
            outcomes.add("refused")
    assert outcomes == {"read", "refused"}


TESTS = {
    "ticket": [
        MINE,
        MY_TEAMS,
        WATCHED,
        OPEN,
        UNCLOSED,
        IsCaller(("author", "team", "users")),
        HasValue((), "status", ("on_hold", "closed")),
        HasValue((), "pinned", ("true",)),
        HasValue(("watchs",), "muted", ("false",)),
    ],
    "user": [IsCaller(()), IsCaller(("team", "users")), IsCaller(("tickets", "watchs", "user"))],
    "watch": [
        IsCaller(("user",)),
        IsCaller(("ticket", "author")),
        HasValue((), "muted", ("false",)),
    ],
}


def random_records(rng):
    """Three of each entity, as a mapping from entity and number to fields."""
    return {
        (name, number): {
            field.name: rng.randrange(3)
            if field.link
            else rng.choice(field.choices or ("true", "false"))
            for field in of.declared
        }
        for name, of in MODEL.entities.items()
        for number in range(3)
    }


def neighbours(records, record, name):
    hop = MODEL.hops[record[0]][name]
    if not hop.many:
        return [(hop.target, records[record][hop.link.name])]
    others = ((hop.target, number) for number in range(3))
    return [other for other in others if records[other][hop.link.name] == record[1]]


def holds(records, record, condition, caller):
    """Tries every choice of records for the paths that a clause names."""
    for clause in condition:
        choices = [{(): record}]
        for path in sorted(
            {test.path[: end + 1] for test in clause for end in range(len(test.path))}
        ):
            choices = [
                chosen | {path: other}
                for chosen in choices
                for other in neighbours(records, chosen[path[:-1]], path[-1])
            ]
        for chosen in choices:
            if all(
                chosen[test.path] == caller
                if isinstance(test, IsCaller)
                else records[chosen[test.path]][test.field] in test.values
                for test in clause
            ):
                return True
    return False


def test_implication_agrees_with_brute_force():
    rng = random.Random(0)
    worlds = [random_records(rng) for _ in range(250)]

    def condition(of):
        clauses = (rng.sample(TESTS[of], rng.randint(1, 2)) for _ in range(rng.randint(1, 2)))
        return tuple(map(tuple, clauses))

    verdicts = []
    for _ in range(250):
        at = rng.choice([(), (), ("author",), ("watchs",)])
        given, wanted = condition("ticket"), condition(MODEL.entity_at("ticket", at).name)
        is_refuted = any(
            not holds(records, reached, wanted, ("user", 0))
            for records, ticket in product(worlds, [("ticket", number) for number in range(3)])
            if holds(records, ticket, given, ("user", 0))
            for reached in (neighbours(records, ticket, at[0]) if at else [ticket])
        )
        found = counterexample(MODEL, "ticket", "user", [((), given)], at, wanted)
        assert (found is not None) == is_refuted, (given, at, wanted)
        verdicts.append(is_refuted)
    assert 15 < verdicts.count(False) < 200
