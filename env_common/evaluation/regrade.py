"""The `regrade` command: scores a transcript's replies again, with today's grader."""

import argparse
import asyncio
import sys
from dataclasses import replace
from pathlib import Path

from env_common.cli import progress
from env_common.errors import CallerError
from env_common.evaluation.adapter import Adapter
from env_common.evaluation.environments import Observation
from env_common.evaluation.failures import Outage
from env_common.evaluation.finish_reasons import is_scored
from env_common.evaluation.records import Attempt, Probe, Record, Results, Turn, turn_fields
from env_common.evaluation.report import print_summary
from env_common.evaluation.responses import Reply
from env_common.evaluation.secrets import Secrets
from env_common.evaluation.summary import summarise
from env_common.evaluation.transcript import as_line, check_style, read_results
from env_common.evaluation.turns import TurnGrader, fingerprint, grader_version, start_episode
from env_common.files import new_file
from env_common.fingerprints import check_fingerprint
from env_common.reasoning import add_reasoning_flag


def add_regrade_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a transcript of eval")
    parser.add_argument("--output", type=Path, required=True, metavar="NEW", help="a new file")
    add_reasoning_flag(parser)


def run_regrade(arguments: argparse.Namespace, adapter: Adapter) -> None:
    """The environment's own command must add `--json` to the arguments."""
    old = read_results(arguments.file, adapter.name)
    check_style(arguments.file, old.run, adapter.style)
    with new_file(arguments.output) as file:
        try:
            new, reworded = asyncio.run(_regrade(old, adapter, arguments.starts_in_reasoning))
        except (Outage, CallerError) as error:
            raise CallerError(f"Can't regrade {arguments.file}: {error}") from None
        file.writelines(map(as_line, new.records))
    changed = sum(
        _scores(before) != _scores(after)
        for before, after in zip(old.records, new.records, strict=True)
    )
    print_summary(summarise(new), arguments.json)
    print(f"Wrote {arguments.output}. Episodes whose scores changed: {changed}.", file=sys.stderr)
    if reworded:
        print(f"Episodes whose prompt is not today's: {reworded}.", file=sys.stderr)


async def _regrade(
    old: Results, adapter: Adapter, starts_in_reasoning: bool
) -> tuple[Results, int]:
    """Returns the new results, and how many of the episodes would get another prompt today."""
    adapter = replace(adapter, options=old.run.options)
    environment = adapter.in_process()
    any_observation = await start_episode(adapter, environment, (old.scored or old.records)[0].id)
    changes = {
        "grader_version": grader_version(any_observation),
        "regraded_from": old.run.regraded_from or old.run.grader_version,
        "starts_in_reasoning": starts_in_reasoning or old.run.starts_in_reasoning,
    }
    grader = TurnGrader(adapter, environment, old.run.model_copy(update=changes), Secrets(None))
    records, reworded = [], 0
    for record in progress(old.records, "regrade"):
        if record.prompt is None:  # It failed before it began, and may not start today either.
            records.append(record.model_copy(update={"run": grader.run}))
            continue
        first = await grader.start(record.id)
        check_fingerprint(record.fingerprint, str(fingerprint(first)), record.id, "the transcript")
        reworded += record.prompt != await grader.prompt(first)
        records.append(await _replay(record, first, grader))
    return Results(grader.run, old.planned, records), reworded


async def _replay(record: Record, first: Observation, grader: TurnGrader) -> Record:
    observation = first
    turns: list[Attempt | Probe] = []
    is_over = False
    for stored in record.turns:
        turn, _, after = await grader.grade(_as_reply(stored), first, observation, turns)
        told = stored.told or stored.feedback
        update: dict[str, object] = {"told": None if told == turn.feedback else told}
        if is_over and isinstance(turn, Attempt):
            update["reward"] = 0.0
        turns.append(turn.model_copy(update=update))
        # The episode may end sooner today. Each later reply is then graded as if it were the last.
        is_over |= after["done"]
        observation = observation if is_over else after
    update = {
        "run": grader.run,
        "domain": grader.adapter.domain(first),
        "fingerprint": fingerprint(first),
        "error": record.error or _provider_failure(record),
    }
    return record.model_copy(update=update | turn_fields(turns))


def _provider_failure(record: Record) -> str | None:
    """Older transcripts hold scores for replies that the provider, not the model, ended."""
    for turn in record.turns:
        if turn.finish_reason and not is_scored(turn.finish_reason):
            return f"The provider ended a reply with finish_reason {turn.finish_reason!r}"
    return None


def _scores(record: Record) -> list[float]:
    return [] if record.error else [attempt.score for attempt in record.attempts]


def _as_reply(turn: Turn) -> Reply:
    return Reply(
        turn.reply,
        turn.reasoning if turn.reasoning_apart else None,
        turn.finish_reason,
        turn.prompt_tokens,
        turn.completion_tokens,
        turn.reasoning_tokens,
        (turn.tool_call,) if turn.tool_call else (),
    )
