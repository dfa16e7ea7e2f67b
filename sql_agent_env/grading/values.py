"""Decides when two values count as the same."""

import math
import re
import zlib
from bisect import bisect_left
from collections.abc import Iterable

from sql_agent_env.sandbox import Value

MIN_DECIMALS = 2

_NUMBER = re.compile(r"-?[0-9]{1,18}(\.[0-9]{1,20})?")


def normalize(value: Value) -> Value:
    """Turns '2024' into 2024, since strftime and printf give text where others give a number."""
    if isinstance(value, str) and (number := _NUMBER.fullmatch(value)):
        return float(value) if number[1] else int(value)
    return value


def checksum(value: Value) -> float:
    """Turns any value into a number, so that a long column can be compared by its sum."""
    value = normalize(value)
    if isinstance(value, int | float):
        return value if math.isfinite(value) else 1
    return zlib.crc32(value if isinstance(value, bytes) else repr(value).encode())


def same_checksum_total(gold: float, own: float, count: int) -> bool:
    if isinstance(gold, int) and isinstance(own, int):
        return gold == own
    return math.isclose(gold, own, abs_tol=0.5 * 10**-MIN_DECIMALS * count)


class GoldColumn:
    """Gives each value a key, which is equal for a gold value and for any fair rounding of it."""

    def __init__(self, values: Iterable[Value]) -> None:
        self._keys = {value: _rounded(value) for value in values}
        self._numbers = sorted(value for value in self._keys if isinstance(value, int | float))

    def key(self, value: Value) -> object:
        if value in self._keys:
            return self._keys[value]
        if isinstance(value, int | float):
            index = bisect_left(self._numbers, value)
            for gold in self._numbers[max(0, index - 1) : index + 1]:
                if _same_number(value, gold):
                    return self._keys[gold]
        return ("wrong", value)


def _rounded(value: Value) -> Value:
    """Gold values that rounding would merge share a key."""
    return round(value + 1e-9, MIN_DECIMALS) if isinstance(value, float) else value


def _same_number(a: float, b: float) -> bool:
    if isinstance(a, int) and isinstance(b, int):
        return a == b
    if math.isclose(a, b, rel_tol=1e-12, abs_tol=1e-9):
        return True
    # Zero is no fair rounding of a small rate.
    return (
        bool(a and b)
        and abs(a - b) < 10**-MIN_DECIMALS
        and any(
            abs(a - b) <= 0.5 * 10**-decimals + 1e-9
            # Arithmetic after the rounding, as in ROUND(x, 4) * 100, leaves it a hair off.
            and math.isclose(rounded, round(rounded, decimals), rel_tol=1e-13)
            for rounded in (a, b)
            for decimals in range(MIN_DECIMALS, 10)
        )
    )
