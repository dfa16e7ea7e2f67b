"""The page at /web: a shared frame, style and modules, around each environment's own."""

import mimetypes
from html import escape
from pathlib import Path
from string import Template
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles

_COMMON = Path(__file__).parent

# No frame-ancestors: a Space or a notebook frames the page, and it holds no credentials.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    # Modules from two releases must not meet in one page.
    "Cache-Control": "no-cache",
}


def add_page(app: FastAPI, folder: Path, *, title: str, tagline: str) -> None:
    """Serve `folder`: its `main.html` in the frame, with `static/main.js` and `static/main.css`.

    Every address is relative, so the page also works under a proxy's prefix.
    """
    page = Template((_COMMON / "frame.html").read_text("utf-8")).substitute(
        title=escape(title), tagline=escape(tagline), main=(folder / "main.html").read_text("utf-8")
    )

    async def show(request: Request) -> Response:
        return HTMLResponse(page, headers=_HEADERS)

    app.add_route("/web", show, include_in_schema=False)
    _redirect(app, "/", to="web")
    _redirect(app, "/web/", to="../web")
    # Windows may have registered another type, and browsers then refuse the modules.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/web/common", _Files(directory=_COMMON / "static"))
    app.mount("/web/static", _Files(directory=folder / "static"))


def _redirect(app: FastAPI, path: str, to: str) -> None:
    async def lead(request: Request) -> Response:
        query = request.scope["query_string"].decode("latin-1")
        return RedirectResponse(f"{to}?{query}" if query else to)

    app.add_route(path, lead, include_in_schema=False)


class _Files(StaticFiles):
    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        response.headers.update(_HEADERS)
        return response
