"""The `serve` command. It imports the server only when it runs, so that `--help` is quick."""

from __future__ import annotations

import argparse
import gc
import logging
import os
import signal
import socket
import sys
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Literal, get_args, get_origin

from env_common.settings import ServerSettings, flag
from env_common.startup import skip_unused_imports

_APP_VARIABLE = "ENV_COMMON_APP"


def add_arguments(parser: argparse.ArgumentParser, settings_cls: type[ServerSettings]) -> None:
    """Add a flag for each setting."""
    for name, field in settings_cls.model_fields.items():
        choices = get_args(field.annotation) if get_origin(field.annotation) is Literal else ()
        default = "" if field.default is None else f", default {field.default}"
        form: dict[str, Any] = (
            {"action": "store_const", "const": True}
            if field.annotation is bool
            else {"metavar": "{" + ",".join(choices) + "}" if choices else None}
        )
        parser.add_argument(
            flag(name),
            **form,
            help=f"{field.description or ''} (${name.upper()}{default})".replace("%", "%%"),
        )


def serve(app: str, settings_cls: type[ServerSettings], arguments: argparse.Namespace) -> None:
    """Serve `app` ("module:name") until SIGTERM or Ctrl-C.

    Flags become environment variables, so `settings_cls.load()` sees them in every worker.
    """
    import uvicorn

    flags = {name: getattr(arguments, name, None) for name in settings_cls.model_fields}
    os.environ.update(variables(app, flags))
    settings = settings_cls.load()
    _check_address(settings.host, settings.port)
    # Having shut down, uvicorn raises the signal again, which by default is a failing status.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))

    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    print(f"Starting on http://{host}:{settings.port} (Ctrl-C stops it)", file=sys.stderr)
    uvicorn.run(
        f"{__name__}:{load_app.__name__}",
        factory=True,
        host=settings.host,
        port=settings.port,
        workers=settings.workers,
        log_level=settings.log_level,
        backlog=8192,
        ws_per_message_deflate=False,
        # A client that is busy generating answers no pings.
        ws_ping_timeout=settings.idle_timeout,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=5,
    )


def variables(app: str, settings: Mapping[str, object]) -> dict[str, str]:
    """The environment in which `load_app` gives this application with these settings."""
    given = {name.upper(): str(value) for name, value in settings.items() if value is not None}
    return given | {_APP_VARIABLE: app}


def load_app() -> Any:
    """Runs in each worker: a process of our own, in which nothing needs gradio or a model."""
    from uvicorn.importer import import_from_string

    skip_unused_imports()
    app = import_from_string(os.environ[_APP_VARIABLE])
    logging.getLogger("uvicorn.error").addFilter(_is_no_bad_frame)
    gc.freeze()  # The collector need not walk the imported modules again and again.
    return app


def _is_no_bad_frame(record: logging.LogRecord) -> bool:
    """uvicorn logs a traceback for a text frame that is not UTF-8; the close code says it all."""
    _, error, traceback = record.exc_info or (None, None, None)
    # An error of ours would have come through more frames than the one that logs it.
    return not (isinstance(error, UnicodeDecodeError) and traceback and not traceback.tb_next)


def _check_address(host: str, port: int) -> None:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0]
        raise SystemExit(
            f"Cannot listen on {host} port {port}: {cause}; choose another --host or --port"
        ) from None


def raise_open_files_limit() -> None:
    """Each connection is an open file, and many systems start a process with 1,024."""
    if sys.platform != "win32":
        import resource

        _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):  # macOS reports a hard limit that it won't grant.
            resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
