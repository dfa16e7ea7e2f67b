"""The SQL functions that a query may call.

SQLite counts a call as one step, however long it takes. The slow ones are therefore replaced by
wrappers that charge the budget and then call the real function, on a connection of their own.
"""

import re
from functools import lru_cache, partial
from typing import Any

import apsw

from sql_agent_env.lexer import quote
from sql_agent_env.sandbox.budget import Budget

MAX_VALUE_BYTES = 262_144
CALL_COST = 50
NOW = 2_460_676_500 * 86_400  # 2025-01-01 00:00 UTC, in Julian milliseconds


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


_QUICK = _names(
    """abs acos acosh asin asinh atan atan2 atanh ceil ceiling cos cosh degrees exp floor ln log
    log10 log2 mod pi pow power radians sign sin sinh sqrt tan tanh trunc
    coalesce if ifnull iif likelihood likely nullif typeof unlikely
    char length lower octet_length substr substring unicode upper
    avg count group_concat json_group_array json_group_object max median min percentile
    percentile_cont percentile_disc string_agg sum total
    cume_dist dense_rank first_value lag last_value lead nth_value ntile percent_rank rank
    row_number"""
)
_CLOCK = _names(
    """current_date current_time current_timestamp date datetime julianday strftime time timediff
    unixepoch"""
)
# Their worst case is the product of two arguments' lengths.
_SEARCHING = _names("glob instr like ltrim replace rtrim trim unhex")
_FORMATTING = _names("format printf")
_METERED = (
    _CLOCK
    | _SEARCHING
    | _FORMATTING
    | _names(
        """concat concat_ws hex quote round zeroblob -> ->> json json_array json_array_length
        json_extract json_object json_quote json_type json_valid"""
    )
)
ALLOWED = _QUICK | _METERED


class _StoppedClock(apsw.VFS):
    def xCurrentTimeInt64(self) -> int:
        return NOW


_CLOCK_NAME = "sql-agent-env-stopped-clock"
_stopped_clock = _StoppedClock(_CLOCK_NAME, base="")


class MeteredFunctions:
    def __init__(self, budget: Budget, remembered_calls: int) -> None:
        self._budget = budget
        self._real: apsw.Connection | None = None
        self._cost = lru_cache(remembered_calls, typed=True)(_cost)
        self._value = lru_cache(remembered_calls, typed=True)(self._call_real)

    def install(self, connection: apsw.Connection, on_invalid_text: bool) -> None:
        """Installs the wrappers. Invalid UTF-8 can't reach Python, so it gets only those needed."""
        for name in _CLOCK | _FORMATTING if on_invalid_text else _METERED:
            connection.create_scalar_function(name, partial(self._call, name), deterministic=True)

    def close(self) -> None:
        self._value.cache_clear()
        self._cost.cache_clear()
        if self._real is not None:
            self._real.close()

    def _call(self, name: str, *args: Any) -> Any:
        self._budget.spend_on_values(self._cost(name, *args))
        value = self._value(name, *args)
        if isinstance(value, str | bytes):
            self._budget.spend_on_values(len(value) // 4)
        return value

    def _call_real(self, name: str, *args: Any) -> Any:
        if self._real is None:
            self._real = apsw.Connection(":memory:", vfs=_CLOCK_NAME)
            self._real.limit(apsw.SQLITE_LIMIT_LENGTH, MAX_VALUE_BYTES)
        if name in _CLOCK:
            # The time zone is UTC on every machine.
            args = args[:1] + tuple(
                arg for arg in args[1:] if _text(arg).lower() not in ("localtime", "utc")
            )
        slots = ", ".join("?" * len(args))
        return self._real.execute(f"SELECT {quote(name)}({slots})", args).get


def _cost(name: str, *args: object) -> int:
    sizes = [_size(arg) for arg in args]
    cost = CALL_COST + 4 * len(args) + sum(sizes) // 4
    if name in _SEARCHING and len(args) > 1:
        cost += sizes[0] * sizes[1] // 16
    if name in _FORMATTING and args:
        # A huge precision takes time even where the result is short. `*` reads it from an argument.
        widths = args if "*" in _text(args[0]) else args[:1]
        numbers = re.findall(r"[0-9]{1,9}", " ".join(map(_text, widths)))
        cost += sum(min(int(number), MAX_VALUE_BYTES) for number in numbers) // 64
    return cost


def _size(value: object) -> int:
    return len(value) if isinstance(value, str | bytes) else 0


def _text(value: object) -> str:
    return value.decode(errors="replace") if isinstance(value, bytes) else str(value)
