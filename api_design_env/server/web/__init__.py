"""The page at /web, and the routes that only it uses. None of them tells a score."""

import json
from itertools import accumulate
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, Body, FastAPI
from fastapi.responses import JSONResponse

from api_design_env.agents.heuristic import draft
from api_design_env.formats import Submission, read_design, to_openapi
from api_design_env.grading import RULES, WEIGHTS, whole_design
from api_design_env.grading.reach import reach
from api_design_env.problems import PackPath, StylePath, catalog
from api_design_env.server.environment import ApiDesignEnvironment
from api_design_env.server.web.editable import downloadable, editable
from env_common.errors import CallerError
from env_common.messages import MAX_MESSAGE_BYTES
from env_common.web import add_page

_COMPACT_JSON = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"))


def add_design_page(app: FastAPI, pack: PackPath, style: StylePath = None) -> None:
    # The routes are not async, so a large design is read in a thread while episodes go on.
    routes = APIRouter(prefix="/web", include_in_schema=False)

    @routes.get("/rules")
    def rules() -> JSONResponse:
        explained = {
            rule.id: {"summary": rule.summary, "cites": None if rule.needs_problem else rule.source}
            for rule in RULES
        }
        return JSONResponse({"weights": WEIGHTS, "rules": explained})

    @routes.get("/draft")
    def heuristic_draft(problem_id: str) -> JSONResponse:
        problem = catalog(pack, style).problem(problem_id)
        existing = [endpoint.as_dict() for endpoint in problem.existing_design]
        return JSONResponse({"endpoints": draft(problem.brief, problem.constraints, existing)})

    @routes.get("/problem")
    def about_problem(problem_id: str) -> JSONResponse:
        problem = catalog(pack, style).problem(problem_id)
        return JSONResponse(
            {"roles": list(problem.spec.roles), "takes_changes": problem.takes_changes}
        )

    @routes.post("/read")
    def read(
        text: Annotated[str, Body()], problem_id: Annotated[str | None, Body()] = None
    ) -> JSONResponse:
        """The editor holds a whole API, so a list of changes is applied to the problem's."""
        design, notes, truncated, _ = _read(text)
        problem = catalog(pack, style).problem(problem_id) if problem_id else None
        whole = whole_design(design, problem) if problem else design
        if not (design and whole):
            raise CallerError("The text holds no endpoints.")
        account = {"written": len(design), "notes": notes, "truncated": truncated}
        return JSONResponse({"endpoints": editable(whole, problem), **account})

    @routes.post("/reach")
    def reach_of_roles(
        endpoints: Annotated[list[Any], Body()], episode: Annotated[str, Body()]
    ) -> JSONResponse:
        """It names each leak, so only an episode with explicit hints gets it."""
        current = ApiDesignEnvironment.tokens.decode(episode)
        problem = catalog(pack, style).problem(current.problem_id)
        if not problem.spec.journeys or current.hints != "explicit":
            return JSONResponse({"reach": None})
        table = reach(whole_design(_read(endpoints).design, problem), problem)
        return JSONResponse(
            {"reach": [power._asdict() | {"through": table[power]} for power in table]}
        )

    @routes.post("/openapi")
    def openapi(
        endpoints: Annotated[list[Any], Body()],
        title: Annotated[str, Body()],
        problem_id: Annotated[str | None, Body()] = None,
    ) -> JSONResponse:
        design = _read(endpoints).design
        if problem_id:
            design = downloadable(design, catalog(pack, style).problem(problem_id))
        return JSONResponse(to_openapi(design, title))

    app.include_router(routes)
    add_page(
        app,
        Path(__file__).parent,
        title="API Design Env",
        tagline="An RL environment that grades REST API designs by running them",
    )


def _read(source: object) -> Submission:
    submission = read_design(source)
    if submission.error:
        raise CallerError(submission.error)
    # References and YAML aliases let a short text stand for a design of gigabytes.
    pieces = _COMPACT_JSON.iterencode([endpoint.as_dict() for endpoint in submission.design])
    if any(
        size > MAX_MESSAGE_BYTES for size in accumulate(len(piece.encode()) for piece in pieces)
    ):
        raise CallerError("Written out as endpoints, the design is over the limit of 1 MB.")
    return submission
