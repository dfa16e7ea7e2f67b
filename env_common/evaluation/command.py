"""The `eval` command of both environments."""

import argparse
import math
import os
import sys
from collections.abc import Mapping
from datetime import datetime
from pathlib import Path
from typing import Any

from env_common.cli import positive_integer, whole_number
from env_common.errors import CallerError
from env_common.evaluation.adapter import Adapter
from env_common.evaluation.endpoint import OPENAI_URL, Endpoint, read_key
from env_common.evaluation.records import Results
from env_common.evaluation.report import print_summary
from env_common.evaluation.runner import Plan, evaluate
from env_common.evaluation.secrets import checked_address
from env_common.evaluation.summary import summarise
from env_common.messages import read_object
from env_common.reasoning import add_reasoning_flag

INCOMPLETE = 1
# `openenv push` uploads every folder of a checkout whose name has no leading dot.
OUTPUT_FOLDER = ".outputs"


def add_eval_arguments(parser: argparse.ArgumentParser) -> None:
    parser.allow_abbrev = False  # Or `--api-key KEY` would pass for `--api-key-env KEY`.
    add = parser.add_argument
    add("--model", required=True, help="the model's name at the endpoint")
    add("--base-url", metavar="URL", help="the endpoint ($OPENAI_BASE_URL; default: OpenAI's)")
    add(
        "--api-key-env",
        metavar="NAME",
        help="the variable that holds the key (default OPENAI_API_KEY); local servers need none",
    )
    add("--env-url", metavar="URL", help="an environment server (default: play in process)")
    add(
        "--output",
        type=Path,
        metavar="FILE",
        help=f"the transcript; an existing one is resumed (default: a new one in {OUTPUT_FOLDER}/)",
    )
    add("--samples", type=positive_integer, default=1, metavar="N", help="episodes for each task")
    add("--tools", action="store_true", help="the model browses and submits by calling tools")
    add("--system-prompt", metavar="TEXT", help="a system message before each task")
    add_reasoning_flag(parser)
    add("--temperature", type=_non_negative_number, help="default: the endpoint's")
    add(
        "--max-tokens",
        type=positive_integer,
        help="in a reply, with its reasoning (default: the endpoint's)",
    )
    add(
        "--extra-body",
        type=_extra_body,
        default={},
        metavar="JSON",
        help="more fields of a request",
    )
    add(
        "--concurrency",
        type=positive_integer,
        default=Plan.concurrency,
        help="episodes at once (default %(default)s)",
    )
    add(
        "--timeout",
        type=_non_negative_number,
        default=Endpoint.timeout,
        help="seconds to wait for a reply (default %(default)s)",
    )
    add(
        "--retries",
        type=whole_number,
        default=Endpoint.retries,
        help="of a request that fails (default %(default)s)",
    )


def run_eval(
    arguments: argparse.Namespace,
    adapter: Adapter,
    split: str | None,
    filters: Mapping[str, str | int | None],
) -> None:
    """The environment's own command must add `--count` and `--json` to the arguments."""
    name = f"{adapter.name}-{datetime.now():%Y%m%d-%H%M%S}-{os.getpid()}.jsonl"
    transcript = arguments.output or Path(OUTPUT_FOLDER, name)
    plan = Plan(
        adapters=[adapter],
        endpoint=_endpoint(arguments),
        env_url=arguments.env_url and checked_address(arguments.env_url, "--env-url"),
        split=split,
        filters=filters,
        count=arguments.count,
        samples=arguments.samples,
        system_prompt=arguments.system_prompt or None,
        starts_in_reasoning=arguments.starts_in_reasoning,
        tools=arguments.tools,
        concurrency=arguments.concurrency,
        transcript=transcript,
    )
    if plan.samples > 1 and plan.endpoint.sampling.get("temperature") == 0:
        print("At temperature 0, a task's samples will hardly differ.", file=sys.stderr)
    how_to_resume = f"To resume, run it again with --output {transcript}"
    try:
        results = evaluate(plan)
    except KeyboardInterrupt:
        print(how_to_resume, file=sys.stderr)
        raise
    print(f"Transcript: {transcript}", file=sys.stderr)
    if _would_be_pushed(transcript):
        print(f"`openenv push` would publish it; move it to {OUTPUT_FOLDER}/.", file=sys.stderr)
    report(results, arguments.json, how_to_resume)


def report(results: Results, as_json: bool = False, advice: str = "") -> None:
    """Print the summary, and end the process if an episode has no score."""
    summary = summarise(results)
    print_summary(summary, as_json)
    if unscored := results.planned - summary["episodes"]:
        stopped = f"Stopped. {results.stopped}\n" if results.stopped else ""
        missing = f"{unscored} of {results.planned} episodes have no score."
        print(f"{stopped}{missing} {advice}".strip(), file=sys.stderr)
        raise SystemExit(INCOMPLETE)


def _would_be_pushed(transcript: Path) -> bool:
    """Whether the file lies in an environment's folder, and under no name with a leading dot."""
    path = transcript.resolve()
    for part in (path, *path.parents):
        if (part / "openenv.yaml").is_file():
            return True
        if part.name.startswith("."):
            break
    return False


def _endpoint(arguments: argparse.Namespace) -> Endpoint:
    variable = arguments.api_key_env or "OPENAI_API_KEY"
    key = read_key(variable)
    url = arguments.base_url or os.environ.get("OPENAI_BASE_URL")
    if key is None and arguments.api_key_env:
        # What doesn't look like a name may be the key itself, given by mistake.
        is_name = variable.isidentifier() and variable.isupper()
        raise CallerError(f"Set {variable if is_name else 'the variable that --api-key-env names'}")
    if key is None and not url:
        raise CallerError("Set OPENAI_API_KEY, or name another endpoint with --base-url")
    chosen = {"temperature": arguments.temperature, "max_tokens": arguments.max_tokens}
    given = {name: value for name, value in chosen.items() if value is not None}
    return Endpoint(
        model=arguments.model,
        url=checked_address(url or OPENAI_URL, "--base-url or OPENAI_BASE_URL"),
        key=key,
        key_variable=variable,
        sampling=arguments.extra_body | given,
        timeout=arguments.timeout,
        retries=arguments.retries,
    )


def _non_negative_number(text: str) -> float:
    try:
        if 0 <= float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"expected a number from 0, not {text!r}")


def _extra_body(text: str) -> dict[str, Any]:
    try:
        fields = read_object(os.fsencode(text))
    except CallerError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    if taken := sorted(fields.keys() & {"model", "messages", "stream"}):
        raise argparse.ArgumentTypeError(f"it can't set {', '.join(taken)}")
    if fields.get("n") not in (None, 1):
        raise argparse.ArgumentTypeError("it can't set n; use --samples")
    return fields
