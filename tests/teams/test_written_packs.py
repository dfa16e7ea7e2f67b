"""Packs as people type them, with live APIs and drafts."""

import json
from pathlib import Path

import pytest
import yaml
from support.designs import find, rules

from api_design_env import grade, reference_design
from api_design_env.audit.packs import check_pack
from api_design_env.formats import read_design, to_openapi
from api_design_env.problems import catalog

LOCKERS = (
    Path(__file__).parents[1] / "stored/release_2/pack/problems/parcel_lockers.yaml"
).read_text()
TYPED = """\
version: 1
id: box-office
difficulty: easy
brief: A ticket has an event id, a seat id, a tier, a price, show dates, a sale date and a note.
resources:
  ticket:
    fields:
      event id: id
      seat id: uuid
      tier: {type: enum, values: [stalls, circle], required: true}
      price: float
      show dates: array<date>
      sale date: date, required
      note: {type: string, required: false}
constraints:
  - Refunds are another team's job.
  - says: Clerks add tickets, open them, and list them by tier or by a range of sale date.
    needs:
      - {do: [create, get, list], to: ticket, filters: [tier, sale date from, sale date to]}
"""
LIVE = [
    {
        "method": "GET",
        "path": "/api/v2/venueHalls",
        "description": "List halls",
        "response_body": {"values": [{"id": "string", "hallName": "string"}], "total": "integer"},
        "query_params": ["startAt", "maxResults"],
    }
]


def written(folder, text, **files):
    for name, content in {"mine.yaml": text, **files}.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(content)
    return [it.message for it in check_pack(folder)[1]]


def test_what_people_type(tmp_path):
    assert written(tmp_path, TYPED) == []
    design = reference_design("box-office", pack=tmp_path)
    assert find(design, "POST /tickets")["request_body"] == {
        "event_id": "string",
        "seat_id": "string",
        "tier": "enum(stalls, circle)",
        "price": "number",
        "show_dates": "array",
        "sale_date": "date",
        "note": "string",
    }
    listing = find(design, "GET /tickets")
    assert listing["query_params"][:3] == ["tier", "sale_date_from", "sale_date_to"]
    for bounds, is_met in ((["from", "to"], True), (["sale_date"], False)):
        listing["query_params"] = ["tier", *bounds, "limit", "cursor"]
        assert grade(design, "box-office", pack=tmp_path).solved is is_met


@pytest.mark.parametrize("existing", ["api/openapi.yaml", "openapi.yaml", json.dumps(LIVE)])
def test_extend_follows_a_live_api(tmp_path, existing):
    document = yaml.dump(to_openapi(read_design(LIVE).design))
    files = {existing: document} if existing.endswith("yaml") else {}
    assert written(tmp_path, f"{TYPED}task: extend\nexisting: {existing}", **files) == []
    live, *new = reference_design("box-office", pack=tmp_path)
    assert find(new, "GET /api/v2/tickets")["query_params"][-2:] == ["startAt", "maxResults"]
    for answer in (new, [live, *new]):
        assert grade(answer, "box-office", pack=tmp_path).total == 1
    broken = grade([live | {"remove": True}, *new], "box-office", pack=tmp_path)
    assert "no-breaking-change" in rules(broken)


@pytest.mark.parametrize("style", ["prefix: /api/v2\npath_casing: camel", "version: 1"])
@pytest.mark.parametrize(
    ("base", "is_fine"),
    [
        ("/api/v2/old/v1/sale_desks/{id}", True),
        ("/api/v2/old/v1", False),
        ("/api/v2/old/v1/sale_desks/{id}/ticket_books/{bookId}", False),
    ],
)
def test_an_odd_live_path_may_be_followed_and_not_imitated(tmp_path, style, base, is_fine):
    paths = ("venueHalls", "seatRows", "priceBands", "old/v1/sale_desks")
    live = json.dumps([LIVE[0] | {"path": f"/api/v2/{it}"} for it in paths])
    written(tmp_path, f"{TYPED}task: extend\nexisting: {live}", **{"style.yaml": style})
    new = reference_design("box-office", pack=tmp_path)[len(paths) :]
    moved = [it | {"path": it["path"].replace("/api/v2", base)} for it in new]
    found = rules(grade(moved, "box-office", pack=tmp_path))
    assert {"house-style", "style-prefix", "style-casing"}.isdisjoint(found) is is_fine


@pytest.mark.parametrize(("text", "name"), [(TYPED, "box-office"), (LOCKERS, "parcel_lockers")])
def test_repair_gets_a_seeded_draft(tmp_path, text, name):
    assert written(tmp_path, f"{text}task: repair") == []
    draft = [it.as_dict() for it in catalog(tmp_path).problem(name).existing_design]
    assert grade(draft, name, pack=tmp_path).total == 0
    assert grade(reference_design(name, pack=tmp_path), name, pack=tmp_path).total == 1


def test_journeys_extend_a_live_api_too(tmp_path):
    assert written(tmp_path, f"{LOCKERS}task: extend\nexisting: {json.dumps(LIVE)}") == []
    paths = [it["path"] for it in reference_design("parcel_lockers", pack=tmp_path)]
    assert all(it.startswith("/api/v2/") for it in paths)


def test_a_style_in_a_pack_holds_for_generated_problems_too(tmp_path):
    assert written(tmp_path, TYPED, **{"style.yaml": "casing: camel"}) == []
    for name in ("box-office", "g2-gym-l3-design-1"):
        assert "camelCase" in catalog(tmp_path).problem(name).brief


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{TYPED}task: extend", "needs 'existing'"),
        (f"{TYPED}existing: api.json", "needs 'task: extend' or"),
        (f"{TYPED}task: extend\nexisting: ../api.json", "inside the pack"),
        (f"{TYPED}task: extend\nexisting: lost.json", "No such file"),
        (f"{TYPED}task: extend\nexisting: {LIVE}\nheld_out: [GET /x]", "has no 'GET /x'"),
        (TYPED.replace("sale date from", "seat range"), "no field of 'ticket' called 'seat range'"),
        (TYPED.replace("get, list", "get, admire"), "'list', 'search', 'read'"),
        (LOCKERS.replace("version: 2", "version: 1"), "needs 'version: 3'"),
        (LOCKERS.replace("link: resident", "link: tenant"), "no entity 'tenant'"),
        (LOCKERS.replace("[size, resident.name]", "[size, owner.name]"), "no link of 'parcel'"),
        (LOCKERS.replace("holds: [pickup code]", "holds: [size]"), "only unique fields"),
        (LOCKERS.replace("verb: store}", "verb: store, when: [feed]}"), "no circumstance"),
        (LOCKERS.replace("filters: [status]", "filters: [size]"), "never mentions"),
        (LOCKERS.replace("[size, resident.name]", "[resident.phone number]"), "never mentions"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_mistake_names_its_cause(tmp_path, text, cause):
    assert cause in written(tmp_path, text)[0]


def test_a_draft_with_nothing_to_repair_is_a_mistake(tmp_path):
    written(tmp_path, TYPED)
    perfect = json.dumps(reference_design("box-office", pack=tmp_path))
    (mistake,) = written(tmp_path, f"{TYPED}task: repair\nexisting: {perfect}")
    assert "nothing to repair" in mistake
