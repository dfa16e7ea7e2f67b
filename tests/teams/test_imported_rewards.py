"""An imported world pays for a right answer, and for none that is insecure or out of style."""

from pathlib import Path

import pytest
from support.designs import rules

from api_design_env import grade
from api_design_env.importing import import_pack

APIS = Path(__file__).parent / "apis"
READER, WRITER = ["articles:read"], ["articles:read + articles:write"]
AUTHOR = {"username": "string", "bio": "string"}
ACCOUNT = AUTHOR | {"email": "string"}
ARTICLE = {"slug": "string", "title": "string", "body": "string", "viewCount": "integer"}
ARTICLE |= {"status": "enum(draft|published)", "author": AUTHOR}
DRAFT = {"title": "string, required", "body": "string, required"}
UNCOMMENT = "DELETE /articles/{slug}/comments/{id}"
RIGHT = {
    "GET /articles": {
        "roles": READER,
        "query_params": ["limit", "offset"],
        "response_body": {"articles": [ARTICLE]},
    },
    "POST /articles": {
        "roles": WRITER,
        "request_body": {"article": DRAFT},
        "response_body": {"article": ARTICLE},
        "status_code": 201,
    },
    "GET /articles/{slug}": {"roles": READER, "response_body": {"article": ARTICLE}},
    "PUT /articles/{slug}": {
        "roles": WRITER,
        "request_body": {"article": DRAFT},
        "response_body": {"article": ARTICLE},
    },
    "DELETE /articles/{slug}": {"roles": WRITER, "status_code": 204},
    "POST /articles/{slug}/publish": {"roles": WRITER, "response_body": {"article": ARTICLE}},
    UNCOMMENT: {"roles": WRITER, "status_code": 204},
    "GET /users/{username}": {"response_body": {"user": AUTHOR}},
}


def showing(**fields):
    return {"response_body": {"article": ARTICLE | fields}}


def taking(**fields):
    return {"request_body": {"article": DRAFT | fields}}


WITHOUT_A_SLUG = {name: kind for name, kind in ARTICLE.items() if name != "slug"}
WITH_AN_ID = WITHOUT_A_SLUG | {"id": "string"}
WRONG = [
    ("DELETE /articles/{slug}", {"roles": []}, "records-stay-private"),
    ("DELETE /articles/{slug}", {"roles": ["anyone"]}, "records-stay-private"),
    ("GET /articles", {"roles": []}, "records-stay-private"),
    ("DELETE /articles/{slug}", {"roles": ["banana"]}, "known-roles"),
    ("DELETE /articles/{slug}", {"roles": [*WRITER, "banana"]}, "known-roles"),
    ("DELETE /articles/{slug}", {"roles": ["bearerAuth"]}, "records-stay-private"),
    ("PUT /articles/{slug}", {"roles": READER}, "records-stay-private"),
    ("POST /articles/{slug}/publish", {"roles": READER + WRITER}, "records-stay-private"),
    (UNCOMMENT, {"roles": ["profile", *WRITER]}, "records-stay-private"),
    ("GET /articles/{slug}", showing(author=ACCOUNT), "hidden-stays-hidden"),
    ("GET /articles/{slug}", showing(authorEmail="string"), "hidden-stays-hidden"),
    ("GET /articles/{slug}", showing(author=AUTHOR | {"token": "string"}), "outputs-accounted-for"),
    ("GET /articles/{slug}", showing(cover={"ownerEmail": "string"}), "outputs-accounted-for"),
    ("GET /users/{username}", {"response_body": {"user": ACCOUNT}}, "hidden-stays-hidden"),
    ("GET /articles/{slug}", {"path": "/api/articles/{id}"}, "journey-completes"),
    ("DELETE /articles/{slug}", {"path": "/api/articles/{articleId}"}, "journey-completes"),
    (UNCOMMENT, {"path": "/api/articles/{id}/comments/{commentId}"}, "journey-completes"),
    ("POST /articles", {"response_body": {"article": WITHOUT_A_SLUG}}, "identifier-returned"),
    ("GET /articles", {"response_body": {"articles": [WITH_AN_ID]}}, "outputs-accounted-for"),
    ("POST /articles", {"request_body": DRAFT}, "style-wrapper"),
    ("PUT /articles/{slug}", {"request_body": {"data": DRAFT}}, "style-wrapper"),
    ("GET /articles/{slug}", {"response_body": ARTICLE}, "style-wrapper"),
    ("POST /articles", taking(viewCount="integer"), "server-keeps-control"),
    ("PUT /articles/{slug}", taking(authorId="string"), "server-keeps-control"),
    ("POST /articles", taking(title="string"), "required-as-modelled"),
    ("DELETE /articles/{slug}", {"path": "/api/articles"}, "write-picks-its-records"),
]  # fmt: skip


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    pack = tmp_path_factory.mktemp("blog") / "pack"
    asked_for = import_pack(APIS / "blog.yaml", pack).asked_for

    def report(line, **changes):
        method, path = line.split()
        endpoint = {"method": method, "path": f"/api{path}", "description": "As asked"}
        return grade([endpoint | RIGHT[line] | changes], asked_for[line], pack=pack)

    return report


@pytest.mark.parametrize("line", RIGHT)
def test_a_right_answer_is_solved(graded, line):
    assert graded(line).findings == ()


@pytest.mark.parametrize(("line", "changes", "rule"), WRONG)
def test_a_wrong_answer_is_not(graded, line, changes, rule):
    report = graded(line, **changes)
    assert rule in rules(report)
    assert not report.solved


def test_scopes_may_come_in_any_order(graded):
    assert graded("DELETE /articles/{slug}", roles=["articles:write + articles:read"]).total == 1


def test_an_api_with_one_token_has_no_anonymous_delete(tmp_path):
    asked_for = import_pack(APIS / "notes.yaml", tmp_path / "pack").asked_for
    removal = {"method": "DELETE", "path": "/notes/{slug}", "description": "Delete a note"}
    removal["status_code"] = 204
    problem = asked_for["DELETE /notes/{slug}"]
    assert "roles-are-listed" in rules(grade([removal], problem, pack=tmp_path / "pack"))
    assert grade([removal | {"roles": ["token"]}], problem, pack=tmp_path / "pack").total == 1
