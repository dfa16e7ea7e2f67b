"""What the lines of a version-3 file mean, and which journeys it refuses."""

from pathlib import Path

import pytest
from support.worlds import DESK, desk, journey

from api_design_env.core.condition_text import write_condition
from api_design_env.core.goals import Children, Effect
from api_design_env.core.model import Value
from api_design_env.problems import catalog
from api_design_env.problems.packs import read_pack

ROOT = Path(__file__).parents[2]
READ = journey(["read; shows title"])


def built(folder, *steps, **keys):
    pack = desk(folder, journey(steps, **keys))
    assert pack.mistakes == []
    return pack.worlds["desk-v1"].journeys[-1][0]


def test_rules_become_a_role(tmp_path):
    spec = built(tmp_path, "read; shows title").setting
    member = spec.roles["member"]

    def text(condition, entity):
        return write_condition(condition, spec.model, entity)

    assert text(member.may_read("note"), "note") == "ticket.team_id == me.team_id"
    assert text(member.may_read("user", "phone"), "user") == "id == me"
    assert text(member.may_read("user", "name"), "user") == "true"
    submit = member.may_write(Effect("ticket", "action", "submit"))
    assert text(submit, "ticket") == "author_id == me"
    assert member.hidden == {("ticket", "cost")}
    assert member.barred == {Effect("ticket", "action", "close")}
    assert spec.model.entities["ticket"].fields["status"].choices == ("draft", "open", "closed")


def test_a_workflow_passes_on_only_what_it_says(tmp_path):
    variant = built(
        tmp_path,
        "create; sets title; with notes (text); shows number",
        "action submit",
        "by agent; holds number; action close",
        "by member; read; shows status",
        holds="",
    )
    first, second, third = variant.journey.legs()
    assert first.steps[0].children == (Children("notes", ("text",)),)
    assert (second.roles, second.holds) == (("agent",), (Value((), "number"),))
    assert (third.roles, third.holds) == (("member",), (Value((), "id"),))


@pytest.mark.parametrize(
    ("steps", "keys", "cause"),
    [
        (["read; shows titel"], {}, "no field of 'ticket' called 'titel'"),
        (["read, shows title"], {}, "Clauses are separated by ';'"),
        (["read; shows cost"], {}, "never reads ticket.cost"),
        (["action close"], {}, "never writes ticket.close"),
        (["read; shows author.phone"], {}, "may see the user's phone only if id == me"),
        (["list; shows log"], {}, "is bulky"),
        (["update; sets number"], {}, "only the server sets"),
        (["update; sets status"], {}, "only by an action"),
        (["update; sets owner"], {}, "nothing gives the id of the user (owner)"),
        (["read; shows title"], {"holds": ""}, "nothing gives the id of the ticket"),
        (["create; sets log"], {"holds": ""}, "requires 'title'"),
        (["action close", "action submit"], {"by": "agent"}, "is closed, and can't become draft"),
        (["action close; where status == 'draft'"], {"by": "agent"}, "can't become"),
        (["delete", "read; shows title"], {}, "has been deleted"),
        (["create; sets title", "by agent; holds number; delete"], {"holds": ""}, "handed over"),
        (["update; sets title; when later"], {}, "'later' needs"),
        (["update; sets title; when never_reads"], {"holds": "number, owner.id"}, None),
        (["read; shows title", "delete; when never_reads"], {}, "with no read"),
        (["list; shows title; when feed, pages"], {}, "both 'feed' and 'pages'"),
        (["list owner; shows name"], {}, "leads to one record"),
        (["list owner; shows name", "update; sets owner"], {}, None),
        (["read; shows author.phone; where author_id == me"], {}, None),
        (["read; shows title; where cost > 3"], {}, "can't read the condition"),
        (["watch"], {}, "'when push' or 'when poll'"),
    ],
)
def test_a_step_that_cannot_be_taken_is_refused_at_its_line(tmp_path, steps, keys, cause):
    mistakes = desk(tmp_path, journey(steps, **keys)).mistakes
    assert [cause in mistake.message for mistake in mistakes[:1]] == [True] * bool(cause)
    lines = (tmp_path / "desk.yaml").read_text().splitlines()
    assert all(lines[mistake.line - 1].endswith(steps[-1]) for mistake in mistakes)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("link to user, required", "link to person", "no entity 'person'"),
        ("cost: money", "cost: money, requird", "can't read 'requird'"),
        ("cost: money", "cost: money server", "commas between its marks"),
        ("draft -> open", "draft to open", "write it as"),
        ("team_id == me.team_id", "team_id == me", "compares a team's id with a user's id"),
        ("note via ticket", "note via team", "no link of 'note'"),
        ("never reads ticket.cost", "hides ticket.cost", "a rule is"),
        ("says: An agent lists teams by name.", "says: [An agent: teams]", "double quotes"),
    ],
)
def test_a_mistake_in_the_model_or_a_rule(tmp_path, old, new, cause):
    first = desk(tmp_path, READ, DESK.replace(old, new)).mistakes[0]
    assert cause in first.message
    assert first.line == DESK[: DESK.index(old)].count("\n") + 1


def test_every_broken_journey_is_reported_at_once(tmp_path):
    journeys = journey(["read; shows a", "read; shows b"]) + journey(["action close"])
    assert len(desk(tmp_path, journeys).mistakes) == 3


def test_a_side_changes_its_steps_and_its_model(tmp_path):
    sides = """\
  sides:
    - {step 1: shows log; when bookmark, says: [A., B.]}
    - {facts: ticket.number is secret; agent never reads ticket.log, then: delete, says: C.}
"""
    pack = desk(tmp_path, journey(["read; shows title"], by="agent", holds="number") + sides)
    one, other = pack.worlds["desk-v1"].journeys[-1]
    assert one.wordings == ("Work. A.", "Work. B.")
    assert [value.field for value in one.journey.steps[0].shows] == ["title", "log"]
    assert [step.action for step in other.journey.steps] == ["read", "delete"]
    for side, is_so in ((one, False), (other, True)):
        assert side.setting.model.entities["ticket"].fields["number"].secret is is_so
        assert bool(side.setting.roles["agent"].hidden) is is_so


def test_a_role_of_version_2_is_tied_to_the_entity_of_its_name(tmp_path):
    stored = ROOT / "tests/stored/release_2/pack/problems/parcel_lockers.yaml"
    (tmp_path / "mine.yaml").write_text(stored.read_text().replace("caretaker", "resident"))
    problem = catalog(tmp_path).problem("parcel_lockers")
    assert {role.name: role.record for role in problem.spec.roles.values()} == {
        "courier": "",
        "resident": "resident",
    }
    assert "`me`" not in problem.brief


def test_requirements_mean_the_same_in_either_vocabulary():
    old, new = (
        catalog(ROOT / folder).problem("tool_library").spec
        for folder in ("tests/stored/release_1/pack", "examples/pack")
    )
    assert old.requirements == new.requirements
    for name, entity in old.model.entities.items():
        assert entity.fields == new.model.entities[name].fields


def test_a_mistake_in_the_model_of_requirements_has_its_line(tmp_path):
    text = (ROOT / "examples/pack/tool_library.yaml").read_text()
    (tmp_path / "mine.yaml").write_text(text.replace("datetime, required", "wibble, required"))
    (mistake,) = read_pack(tmp_path).mistakes
    assert mistake.line == text[: text.index("datetime")].count("\n") + 1
    assert mistake.place[:4] == ("model", "loan", "fields", "start time")
