"""A breaking change, and the rules of deprecation that decide whether a removal is one."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from api_design_env.core.shapes.schema import Lifetime

_STABILITIES = ("draft", "alpha", "beta", "stable")
_UNSTABLE = ("draft", "alpha")


class Break(NamedTuple):
    """It reads as one sentence: "Keep the query parameter 'q': clients may send it"."""

    advice: str
    reason: str
    part: str = ""
    name: str = ""
    ending: str = ""
    """The rest of the advice, after the name."""
    was_promised: bool = True
    """False where clients may notice, though all that they send and get stays valid."""

    def at(self, part: str, name: str = "") -> "Break":
        return self._replace(part=part, name=name)


def newly_required() -> Break:
    return Break("Make", "clients may not send it", ending=" optional")


def removal(
    was: Lifetime, today: date | None, reason: str, was_promised: bool = True
) -> Iterator[Break]:
    """What is deprecated may go, once its sunset has come."""
    if is_unstable(was):
        return
    sunset = _day(was.sunset)
    if not was.deprecated:
        yield Break("Keep", reason, was_promised=was_promised)
    elif was.sunset and not (sunset and today and sunset <= today):
        yield Break("Keep", f"it is promised until {was.sunset[:40]}")


def is_unstable(lifetime: Lifetime) -> bool:
    return lifetime.stability in _UNSTABLE


def shorter_life(was: Lifetime, now: Lifetime) -> Iterator[Break]:
    if _rank(now) < _rank(was):
        yield Break("Keep the stability of", f"it was {_STABILITIES[_rank(was)]}")
    if not now.deprecated or now.sunset == was.sunset:
        return
    before, after = _day(was.sunset) if was.deprecated else None, _day(now.sunset)
    if now.sunset and not after:
        yield Break("Give a date as the sunset of", "clients can't tell when it goes")
    elif before and (not after or after < before):
        yield Break("Keep the sunset of", f"it is promised until {before}")


def _rank(lifetime: Lifetime) -> int:
    return _STABILITIES.index(
        lifetime.stability if lifetime.stability in _STABILITIES else "stable"
    )


def _day(text: str) -> date | None:
    try:
        return date.fromisoformat(text[:10])
    except ValueError:
        return None
