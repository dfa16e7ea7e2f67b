"""A cache for a function of one text that is asked hundreds of times in each grading.

Unlike `lru_cache`, it keeps no long text, and so needs no function in front of it to check that.
"""

from collections.abc import Callable
from typing import TypeVar

Result = TypeVar("Result")


def remembered(
    *, most: int, longest: int
) -> Callable[[Callable[[str], Result]], Callable[[str], Result]]:
    """Keeps the results for texts of up to `longest` characters, and starts again at `most`."""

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
