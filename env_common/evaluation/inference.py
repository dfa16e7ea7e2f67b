"""Runs inference.py, which is set up by environment variables and logs in a fixed format."""

import os
import sys

from env_common.cli import BAD_INPUT
from env_common.errors import CallerError
from env_common.evaluation.adapter import Adapter
from env_common.evaluation.command import report
from env_common.evaluation.endpoint import Endpoint, read_key
from env_common.evaluation.records import Record
from env_common.evaluation.runner import Plan, evaluate
from env_common.evaluation.secrets import checked_address


def run_inference(*adapters: Adapter) -> None:
    """Plays the environment that ENV_URL serves, or without it the first one, in process."""
    try:
        env_url = _setting("ENV_URL")
        env_url = env_url and checked_address(env_url, "ENV_URL")
        report(evaluate(Plan(adapters, _endpoint(), env_url, on_episode=_log)))
    except CallerError as error:
        print(error, file=sys.stderr)
        raise SystemExit(BAD_INPUT) from None
    except KeyboardInterrupt:
        raise SystemExit(130) from None


def _setting(name: str) -> str:
    return os.environ.get(name, "").strip()


def _endpoint() -> Endpoint:
    variable = "HF_TOKEN" if _setting("HF_TOKEN") else "API_KEY"
    url, model, key = _setting("API_BASE_URL"), _setting("MODEL_NAME"), read_key(variable)
    given = {"API_BASE_URL": url, "MODEL_NAME": model, "HF_TOKEN (or API_KEY)": key}
    if missing := [name for name, value in given.items() if not value]:
        raise CallerError(f"Set these environment variables: {', '.join(missing)}")
    return Endpoint(model, checked_address(url, "API_BASE_URL"), key, variable)


def _log(record: Record) -> None:
    """Prints a whole episode at once, so that the lines of concurrent ones don't mix."""
    lines = [f"[START] task={record.id}"]
    for step, attempt in enumerate(record.attempts, 1):
        lines.append(f"[STEP] step={step} reward={attempt.reward:.4f}")
    if record.error is None:
        steps = len(record.attempts)
        lines.append(f"[END] task={record.id} score={record.best.score:.4f} steps={steps}")
    else:
        lines.append(f"[ERROR] task={record.id} {record.error}")
    print("\n".join(lines), flush=True)
