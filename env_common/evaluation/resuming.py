"""Takes over an existing transcript for `eval`, once its episodes are known to fit the new run."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from env_common.errors import CallerError
from env_common.evaluation.records import EpisodeKey, Record
from env_common.evaluation.transcript import Transcript
from env_common.evaluation.turns import TurnGrader, fingerprint


@contextmanager
def locked(path: Path | None) -> Iterator[None]:
    """Keeps a second `eval` off the transcript. The lock ends with the process, however it ends."""
    if path is None or (path.exists() and not path.is_file()):
        yield
        return
    target = path.resolve()
    lock = FileLock(target.with_name(f".{target.name[:200]}.lock"))
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise CallerError(
            f"Another eval is writing {path}; wait for it, or choose another --output"
        ) from None
    try:
        yield
    finally:
        lock.release()


async def resume(
    transcript: Transcript, grader: TurnGrader, planned: Sequence[EpisodeKey]
) -> dict[EpisodeKey, Record]:
    """Returns the planned episodes that the transcript holds, and readies it for more."""
    stored = {key: transcript.records[key] for key in planned if key in transcript.records}
    if grader.run.regraded_from and not stored:
        raise transcript.refusal(
            "it was played on other problems than those selected", grader.adapter.renamed_splits
        )
    planned_ids = {task_id for task_id, _ in planned}
    scored = [record for record in transcript.records.values() if record.error is None]
    for record in {record.id: record for record in scored if record.id in planned_ids}.values():
        await _check_same_problem(record, transcript, grader)
    transcript.prepare()
    if scored:
        done = sum(record.error is None for record in stored.values())
        print(_notice(transcript.path, done, len(planned)), file=sys.stderr, flush=True)
    return stored


async def _check_same_problem(record: Record, transcript: Transcript, grader: TurnGrader) -> None:
    first = await grader.start(record.id)
    if record.fingerprint not in (None, fingerprint(first)):
        raise transcript.refusal(
            f"the files that define {record.id} have changed since it was played"
        )
    if record.prompt != await grader.prompt(first):
        raise transcript.refusal(f"the prompt of {record.id} has changed")


def _notice(path: Path, done: int, planned: int) -> str:
    if done < planned:
        return f"Resuming {path}, which has scores for {done} of the {planned} episodes."
    return (
        f"Nothing to play: {path} already has scores for all {planned} episodes, so the model is "
        "not called. For a model that has changed, choose another --output."
    )
