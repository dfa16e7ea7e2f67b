"""The page at /web. It needs no route of its own."""

from pathlib import Path

from fastapi import FastAPI

from env_common.web import add_page


def add_sql_page(app: FastAPI) -> None:
    add_page(
        app,
        Path(__file__).parent,
        title="SQL Agent Env",
        tagline="An RL environment that grades SQL on visible and hidden databases",
    )
