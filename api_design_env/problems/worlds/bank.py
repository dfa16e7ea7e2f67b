"""The built-in worlds' files. Only their headings are read until a world is asked for."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

BANK = Path(__file__).parent.parent / "bank"
_HEADING = re.compile(r"^(world|revision(?=: *\d+\b)|split): *(\w+)", re.MULTILINE)


class Heading(NamedTuple):
    world: str
    revision: int
    split: str
    path: Path

    @property
    def name(self) -> str:
        return f"{self.world}-v{self.revision}"


@cache
def headings() -> dict[str, Heading]:
    """Every revision of every world, by the name that ids give it."""
    found = []
    for path in BANK.rglob("*.yaml"):
        keys = dict(_HEADING.findall(path.read_text(encoding="utf-8", errors="replace")))
        world, revision = keys.get("world", path.stem), int(keys.get("revision", 1))
        found.append(Heading(world, revision, keys.get("split", "train"), path))
    return {heading.name: heading for heading in sorted(found)}


def names_in(split: str) -> list[str]:
    """A split has the latest revision of each of its worlds."""
    latest = {heading.world: heading for heading in headings().values()}
    return [heading.name for heading in latest.values() if heading.split == split]
