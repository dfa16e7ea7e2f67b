"""Makes up values that look like those of the real data."""

import re
import string
from collections.abc import Sequence
from datetime import date, timedelta

from sql_agent_env.sandbox import Value
from sql_agent_env.tasks.stable_random import StableRandom

_DATE = re.compile(r"(?:19|20)\d\d-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])")
_START_OF_DATE = re.compile(r"(?:19|20)\d\d(?:-\d\d){0,2}")
_NUMBER = re.compile(r"-?[0-9]{1,15}(\.[0-9]+)?([eE][-+]?[0-9]{1,2})?")
_ALPHABETS = ("123456789", "0123456789", string.ascii_uppercase, string.ascii_lowercase)


def placeholder_values(declared_type: str) -> list[Value]:
    """Returns values for a column that is empty in the real data."""
    if re.search("DATE|TIME", declared_type):
        return ["2019-03-14", "2020-11-02", "2021-06-27"]
    if "BLOB" in declared_type:
        return [b"a", b"b", b"c"]
    if re.search("INT|REAL|FLOA|DOUB|NUM|DEC|BOOL|BIT", declared_type):
        return [0, 1, 12, 35]
    return ["Amber", "Birch", "Cedar", "Delta"]


def similar_value(rng: StableRandom, value: Value, spread: int) -> Value:
    """Picks another value of the same form, from at least `spread` possible ones."""
    step = rng.between(1, spread) * rng.pick([1, 1, -1])
    if isinstance(value, int):
        return abs(value + step) if 0 <= value < 2**62 else value + abs(step) * (value < 0)
    if isinstance(value, float):
        return round(value * rng.between(500, 1500) / 1000 or abs(step), 2 if abs(value) > 1 else 6)
    if not isinstance(value, str):
        return value and value[:8] + str(step).encode()
    if _DATE.match(value):
        return _shifted(value, step * 7)
    if re.fullmatch(r"[1-9][0-9]{0,14}", value):
        # With as many digits as the others, it sorts as text just as it does as a number.
        least = 10 ** (len(value) - 1)
        return str(least + (int(value) + step - least) % max(9 * least, spread // 2))
    letters = list(value)
    places = [place for place, char in enumerate(letters) if char.isascii() and char.isalnum()]
    for place in rng.shuffled(places[:40])[:3]:
        letters[place] = rng.pick(next(chars for chars in _ALPHABETS if letters[place] in chars))
    is_varied = 9 ** min(3, len(places)) > spread
    return "".join(letters) + ("" if is_varied else str(abs(step)))


def as_stored(constant: str, is_number: bool, known: Sequence[Value]) -> Value:
    """Converts a query's constant to the form of a column's `known` values."""
    like = next((value for value in known if value not in (None, "")), None)
    if isinstance(like, str) and _DATE.match(like) and _START_OF_DATE.fullmatch(constant):
        return constant + f"{like[:8]}15{like[10:]}"[len(constant) :]
    number = _NUMBER.fullmatch(constant)
    if number and (isinstance(like, int | float) or (like is None and is_number)):
        return float(constant) if number[1] or number[2] else int(constant)
    return constant


def neighbours(value: Value, known: Sequence[Value]) -> list[Value]:
    """Returns the values just above and just below a threshold."""
    if isinstance(value, str):
        if _DATE.match(value):
            return [_shifted(value, days) for days in (1, -1)]
        is_whole = re.fullmatch("[0-9]{1,15}", value)
        return [str(abs(int(value) + step)) for step in (1, -1)] if is_whole else []
    if not isinstance(value, int | float):
        return []
    has_fractions = any(isinstance(other, float) and other % 1 for other in (value, *known))
    step = min(0.5, abs(value) / 8 or 0.5) if has_fractions else 1
    may_be_negative = value < 0 or any(
        isinstance(other, int | float) and other < 0 for other in known
    )
    return [near for near in (value + step, value - step) if near >= 0 or may_be_negative]


def year_before(value: Value) -> list[Value]:
    """Returns the date a year earlier, since all real dates may be in one year."""
    is_date = isinstance(value, str) and _DATE.match(value)
    return [_shifted(str(value), -365)] if is_date else []


def texts_around_pattern(pattern: str, matches: Sequence[Value]) -> list[Value]:
    """Returns texts with a LIKE pattern's fixed part at the end, at the start and inside."""
    core = pattern.strip("%")
    spelled = (re.search(re.escape(core), str(text), re.IGNORECASE) for text in matches)
    core = next((found[0] for found in spelled if found), core)
    core = core.replace("%", " o ").replace("_", "1")
    return [f"Lo {core}", f"{core} la", f"Lo {core} la"]


def _shifted(value: str, days: int) -> str:
    first = date(int(value[:4]), int(value[5:7]), 1)
    return f"{first + timedelta(int(value[8:10]) - 1 + days)}{value[10:]}"
