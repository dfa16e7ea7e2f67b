"""The page at /web. Its one route tells it the pass mark."""

from pathlib import Path

from fastapi import FastAPI

from env_common.web import add_page
from sql_agent_env.grading import PASS_SCORE


def add_sql_page(app: FastAPI) -> None:
    @app.get("/web/grading", include_in_schema=False)
    async def grading() -> dict[str, float]:
        return {"pass_score": PASS_SCORE}

    add_page(
        app,
        Path(__file__).parent,
        title="SQL Agent Env",
        tagline="An RL environment that grades SQL on visible and hidden databases",
    )
