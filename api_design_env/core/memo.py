"""A cache for a function of one string that is called hundreds of times in each grade.

Unlike `lru_cache`, it skips long strings, so that a large submission can't fill the memory.
"""

from collections.abc import Callable
from typing import TypeVar

Result = TypeVar("Result")


def remembered(
    *, most: int, longest: int
) -> Callable[[Callable[[str], Result]], Callable[[str], Result]]:
    """Caches strings of up to `longest` characters, and empties itself at `most` entries."""

    def decorate(compute: Callable[[str], Result]) -> Callable[[str], Result]:
        class Results(dict[str, Result]):
            def __missing__(self, text: str) -> Result:
                result = compute(text)
                if len(text) <= longest:
                    if len(self) >= most:
                        self.clear()
                    self[text] = result
                return result

        return Results().__getitem__

    return decorate
