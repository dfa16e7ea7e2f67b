"""Dataset rows, and the file that holds them."""

import argparse
import json
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args

from env_common.errors import CallerError
from env_common.training.chat import assistant, user

FORMAT_VERSION = 1
Layout = Literal["trl", "verl"]


class Example(NamedTuple):
    environment: str
    id: str
    prompt: str
    columns: Mapping[str, str]
    """The id under its own name, and labels. Text only, so that a column's type never varies."""
    answer: str | None = None

    def as_row(self, layout: Layout = "trl", index: int = 0) -> dict[str, Any]:
        prompt = [user(self.prompt)]
        answer = [] if self.answer is None else [assistant(self.answer)]
        columns = {**self.columns, "format_version": FORMAT_VERSION}
        if layout == "trl":
            return {"prompt": prompt, **columns} | ({"completion": answer} if answer else {})
        return {
            "data_source": self.environment,
            "prompt": prompt,
            "reward_model": {"style": "rule", "ground_truth": self.id},
            "extra_info": {"index": index, **columns},
        } | ({"messages": prompt + answer} if answer else {})


def add_output_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--output", type=Path, metavar="FILE", help="a new file (default: stdout)")
    parser.add_argument(
        "--layout", choices=get_args(Layout), default="trl", help="the columns (default trl)"
    )
    parser.add_argument(
        "--answers", action="store_true", help="add an answer that scores 1, for supervised warm-up"
    )


def write_rows(examples: Iterable[Example], layout: Layout, output: Path | None) -> None:
    """JSON Lines. A file is written whole or not at all, and never over another."""
    lines = (f"{json.dumps(it.as_row(layout, at))}\n" for at, it in enumerate(examples))
    if output is None:
        sys.stdout.writelines(lines)
        return
    output.parent.mkdir(parents=True, exist_ok=True)
    try:
        file = output.open("x", encoding="utf-8", newline="\n")
    except FileExistsError:
        raise CallerError(f"{output} exists; remove it or choose another --output") from None
    count = 0
    try:
        with file:
            for line in lines:
                file.write(line)
                count += 1
    except BaseException:
        output.unlink()
        raise
    print(f"Wrote {count} rows to {output}.", file=sys.stderr)
