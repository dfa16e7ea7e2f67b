"""The page's files and routes, on real servers. tests/heavy/browser drives the page."""

import json
import re
import sys
from urllib.parse import urljoin

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openapi_spec_validator import validate
from support.servers import running_server

from api_design_env import grade, reference_design
from api_design_env.agents.heuristic import draft
from api_design_env.formats import to_openapi
from api_design_env.grading import RULES, WEIGHTS
from api_design_env.problems import catalog
from api_design_env.problems.packs import BUILT_IN

ADDRESS = re.compile(r'(?:src|href)="([^"]+)"|(?:from|@import) "([^"]+)";')


def client_of(package, **env):
    with running_server([sys.executable, "-m", package, "serve"], env) as server:
        with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client:
            yield client
        assert "Traceback" not in server.log


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    pack = tmp_path_factory.mktemp("pack")
    problem = (BUILT_IN / "curated" / "todo_crud.yaml").read_text()
    (pack / "chores.yaml").write_text(problem.replace("todo_crud", "chores"))
    yield from client_of("api_design_env", PACK=pack, ENABLE_WEB_INTERFACE="true")


@pytest.fixture(scope="module")
def sql():
    yield from client_of("sql_agent_env", ENABLE_WEB_INTERFACE="false")


@pytest.fixture(params=["api", "sql"])
def either(request):
    return request.getfixturevalue(request.param)


@pytest.mark.parametrize("path", ["/", "/web/", "/?seed=1&x=%2F%2Fa", "/web/?seed=1"])
def test_other_addresses_lead_to_the_page_under_any_prefix(either, path):
    location = either.get(path).headers["location"]
    query = "".join(path.partition("?")[1:])
    assert urljoin(f"https://host/prefix{path}", location) == f"https://host/prefix/web{query}"


def test_all_that_the_page_names_is_relative_and_served(either):
    waiting, served = ["/web"], {}
    while waiting:
        path = waiting.pop()
        served[path] = reply = either.get(path)
        assert reply.status_code == 200, path
        for address in map("".join, ADDRESS.findall(reply.text)):
            assert not re.match(r"/|\w+:", address), f"{path} names {address}"
            waiting += {urljoin(path, address)} - served.keys()

    assert {"/web/common/session.js", "/web/static/main.css"} < served.keys()
    for path, reply in served.items():
        if path.startswith("/web"):
            assert reply.headers["content-security-policy"].startswith("default-src 'none'")
        if path.endswith(".js"):
            assert reply.headers["content-type"].startswith("text/javascript")


@pytest.mark.parametrize(
    "name", ["%2e%2e/__init__.py", "..%2fmain.html", "%00", "%ff", "x" * 5000, "main.js/x", ""]
)
def test_only_the_static_files_are_served(either, name):
    for folder in ("static", "common"):
        assert either.get(f"/web/{folder}/{name}").status_code == 404


def test_the_page_is_no_part_of_the_published_api(either):
    paths = either.get("/openapi.json").json()["paths"]
    assert "/step" in paths
    assert not [path for path in paths if path == "/" or path.startswith("/web")]


def test_every_rule_is_explained(api):
    grader = api.get("/web/rules").json()
    assert grader["weights"] == WEIGHTS
    assert {(key, it["summary"]) for key, it in grader["rules"].items()} == {
        (rule.id, rule.summary) for rule in RULES
    }
    assert grader["rules"]["standard-method"]["cites"].startswith("RFC 9110")


@pytest.mark.parametrize(
    "options", [{"problem_id": "chores"}, {"task": "repair"}, {"task": "extend"}, {"split": "test"}]
)
def test_the_draft_comes_from_the_observation_alone(api, options):
    seen = api.post("/reset", json={"seed": 1, **options}).json()["observation"]
    reply = api.get("/web/draft", params={"problem_id": seen["problem_id"]})
    expected = draft(seen["requirements"], seen["constraints"], seen["existing_design"])
    assert reply.json() == {"endpoints": expected}


@pytest.mark.parametrize(
    "problem_id", ["", "nope", "../curated/todo_crud", "\0", "g1-nope-easy-design-1", "9" * 9000]
)
def test_a_draft_for_an_unknown_problem_is_refused(api, problem_id):
    reply = api.get("/web/draft", params={"problem_id": problem_id})
    assert reply.status_code == 400
    assert "valid ones are" in reply.json()["detail"]


def test_a_cut_off_reply_is_read(api):
    text = '\ufeffSure!\r\n[{"verb": "post", "url": "/a", "errors": [409]}, {"method": "GET", "pa'
    read = api.post("/web/read", json={"text": text}).json()
    (endpoint,) = read["endpoints"]
    assert (endpoint["method"], endpoint["path"], endpoint["error_codes"]) == ("POST", "/a", [409])
    assert read["truncated"]


def test_a_download_is_valid_openapi_and_reads_back(api):
    design = reference_design("payment_gateway")
    reply = api.post("/web/openapi", json={"endpoints": design, "title": "Pay"})
    validate(reply.json())
    assert reply.json()["info"]["title"] == "Pay"
    read = api.post("/web/read", json={"text": reply.text}).json()["endpoints"]
    assert grade(read, "payment_gateway").total == 1
    assert {(it["method"], it["path"]) for it in read} == {
        (it["method"], it["path"]) for it in design
    }


def test_what_openapi_says_in_types_is_spelt_out_for_the_editor(api):
    design = catalog().problem("dog_shelter").reference
    query = ("status (enum(new|old), required)", "limit")
    document = to_openapi((*design, design[0]._replace(path="/a", query_params=query)), "")
    read = api.post("/web/read", json={"text": json.dumps(document)}).json()["endpoints"]
    assert read[-1]["query_params"] == list(query)
    assert grade(read[:-1], "dog_shelter").total == 1


@pytest.mark.parametrize(
    ("options", "is_told"),
    [
        ({"level": 3, "seed": 1, "hints": "explicit"}, True),
        ({"problem_id": "bike_workshop"}, False),
        ({"problem_id": "bike_workshop", "hints": "guided"}, False),
        ({"problem_id": "bike_workshop", "hints": "none"}, False),
        ({"problem_id": "todo_crud"}, False),
    ],
)
def test_reach_is_told_only_with_explicit_hints(api, options, is_told):
    token = api.post("/reset", json=options).json()["metadata"]["episode"]
    endpoints = api.get("/web/static/sample.json").json()
    reach = api.post("/web/reach", json={"endpoints": endpoints, "episode": token}).json()["reach"]
    assert bool(reach) == is_told


def test_the_first_draft_has_a_journey_that_works_one_that_stops_and_a_leak(api):
    """If a world or the sampler has changed, choose the page's `OPENING` and its draft anew."""
    opening = re.search(r'OPENING = "(.*)"', api.get("/web/static/main.js").text)[1]
    report = grade(api.get("/web/static/sample.json").text, opening)
    assert [journey.completed for journey in report.journeys] == [True, False, True, True]
    assert report.journeys[1].roles == ("customer", "manager")
    assert [journey.stop for journey in report.journeys] == [None, (("customer",), 2), None, None]
    assert [found.rule for found in report.findings] == [
        "journey-completes",
        "records-stay-private",
    ]


ENDPOINT = {"method": "GET", "path": "/a"}
FIELDS = ", ".join(f"f{number}: *long" for number in range(200))
ALIASES = f"- {{method: PUT, path: /a, description: &long {'x' * 9000}, body: {{{FIELDS}}}}}"


@pytest.mark.parametrize(
    ("route", "body", "status", "cause"),
    [
        ("read", {"text": "hello"}, 400, "No design was found"),
        ("read", {"text": "[]"}, 400, "no endpoints"),
        ("read", {"text": json.dumps([ENDPOINT]), "problem_id": "g2-x-l1-design-0"}, 400, "domain"),
        ("reach", {"endpoints": [], "episode": "x"}, 400, "garbled"),
        ("read", {"text": ALIASES}, 400, "Written out as endpoints"),
        ("read", {"text": "x" * 2**20}, 413, "1 MB"),
        ("read", {"text": ["GET /a"]}, 422, "valid string"),
        ("read", {"text": "\ud800"}, 422, "lone surrogate"),
        ("openapi", {"endpoints": [ENDPOINT] * 1001, "title": ""}, 400, "1,000"),
        ("openapi", {"endpoints": [ENDPOINT]}, 422, "title"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_is_refused_with_its_cause(api, route, body, status, cause):
    reply = api.post(f"/web/{route}", content=json.dumps(body))
    assert (reply.status_code, cause in reply.text) == (status, True), reply.text
    assert len(reply.text) < 1000


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.just("\ud800"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=6,
)
PARTS = ("description", "request_body", "response_body", "status_code", "headers", "error_codes")
ENDPOINTS = st.fixed_dictionaries(
    {"method": st.just("POST") | VALUES, "path": st.text() | VALUES},
    optional=dict.fromkeys(PARTS, VALUES),
)


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(st.lists(ENDPOINTS | VALUES, max_size=3))
def test_no_design_is_a_server_error(api, design):
    written = api.post("/web/openapi", content=json.dumps({"endpoints": design, "title": ""}))
    assert written.status_code in (200, 400, 422)
    read = api.post("/web/read", json={"text": json.dumps(design)})
    assert read.status_code in (200, 400)
