"""The `regrade` command: a transcript's replies, scored by today's grader."""

import argparse
import asyncio
import sys
from dataclasses import replace
from pathlib import Path

from env_common.cli import progress
from env_common.errors import CallerError
from env_common.evaluation.adapter import Adapter
from env_common.evaluation.endpoint import Reply
from env_common.evaluation.failures import Outage
from env_common.evaluation.records import Attempt, Probe, Record, Results, Turn, by_kind
from env_common.evaluation.referee import Referee, grader_version, start
from env_common.evaluation.report import print_summary
from env_common.evaluation.secrets import Secrets
from env_common.evaluation.summary import summarise
from env_common.evaluation.transcript import as_line, check_style, read_results
from env_common.files import new_file
from env_common.reasoning import add_reasoning_flag


def add_regrade_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a transcript of eval")
    parser.add_argument("--output", type=Path, required=True, metavar="NEW", help="a new file")
    add_reasoning_flag(parser)


def run_regrade(arguments: argparse.Namespace, adapter: Adapter) -> None:
    """The environment's own command adds `--json`."""
    old = read_results(arguments.file, adapter.name)
    check_style(arguments.file, old.run, adapter.style)
    with new_file(arguments.output) as file:
        try:
            new, reworded = asyncio.run(_regrade(old, adapter, arguments.starts_in_reasoning))
        except (Outage, CallerError) as error:
            raise CallerError(f"Can't regrade {arguments.file}: {error}") from None
        file.writelines(map(as_line, new.records))
    changed = sum(
        [it.score for it in before.attempts] != [it.score for it in after.attempts]
        for before, after in zip(old.scored, new.scored, strict=True)
    )
    print_summary(summarise(new), arguments.json)
    print(f"Wrote {arguments.output}. Episodes whose scores changed: {changed}.", file=sys.stderr)
    if reworded:
        print(f"Episodes whose prompt is not today's: {reworded}.", file=sys.stderr)


async def _regrade(old: Results, adapter: Adapter, opened: bool) -> tuple[Results, int]:
    """The new results, and how many of the episodes would get another prompt today."""
    adapter = replace(adapter, options=old.run.options)
    environment = adapter.in_process()
    changes = {
        "grader_version": grader_version(await start(adapter, environment, old.records[0].id)),
        "regraded_from": old.run.regraded_from or old.run.grader_version,
        "starts_in_reasoning": opened or old.run.starts_in_reasoning,
    }
    referee = Referee(adapter, environment, old.run.model_copy(update=changes), Secrets(None))
    replayed = [await _replay(it, referee) for it in progress(old.records, "regrade")]
    records = [record for record, _ in replayed]
    return Results(referee.run, old.planned, records), sum(it for _, it in replayed)


async def _replay(record: Record, referee: Referee) -> tuple[Record, bool]:
    observation = first = await referee.start(record.id)
    turns: list[Attempt | Probe] = []
    is_over = False
    for stored in record.turns:
        turn, _, after = await referee.judge(_reply(stored), observation, turns)
        told = stored.told or stored.feedback
        update: dict[str, object] = {"told": None if told == turn.feedback else told}
        if is_over and isinstance(turn, Attempt):
            update["reward"] = 0.0
        turns.append(turn.model_copy(update=update))
        # The episode may end sooner today. Later replies are then graded in place of its last.
        is_over |= after["done"]
        observation = observation if is_over else after
    update = {"run": referee.run, "domain": referee.adapter.domain(first), **by_kind(turns)}
    reworded = record.prompt not in (None, referee.adapter.prompt(first))
    return record.model_copy(update=update), reworded


def _reply(turn: Turn) -> Reply:
    return Reply(
        turn.reply,
        turn.reasoning if turn.reasoning_apart else None,
        turn.finish_reason,
        turn.prompt_tokens,
        turn.completion_tokens,
        turn.reasoning_tokens,
    )
