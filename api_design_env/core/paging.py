"""The ways in which lists come in pages, and what their parameters are called."""

from typing import NamedTuple

from api_design_env.core import words

SIZES = frozenset(
    words.split(
        "limit size count top take first last max perpage pagesize pagelimit pagelen maxresults "
        "maxitems maxpagesize maxcount"
    )
)
OFFSETS = frozenset(
    words.split(
        "offset skip page pagenumber pagenum pageno pageindex pageoffset start startat startindex "
        "pageable pageinfo"
    )
)
KEYSETS = frozenset(
    words.split(
        "after before startingafter endingbefore sinceid afterid beforeid maxid idafter lastid "
        "pageafter pagebefore"
    )
)
CURSORS = frozenset(words.split("cursor continuation continue marker skiptoken"))


class Paging(NamedTuple):
    parameters: tuple[str, ...]
    returns: tuple[str, ...]
    """What a list's response has besides its rows."""

    @property
    def by_cursor(self) -> bool:
        return any(is_a_cursor(it) or flat(it) in KEYSETS for it in self.parameters)


PAGINGS = {
    "cursor": Paging(("limit", "cursor"), ("next cursor",)),
    "offset": Paging(("limit", "offset"), ("total",)),
    "page": Paging(("page", "per page"), ("page", "total pages")),
    "token": Paging(("page size", "page token"), ("next page token",)),
}


def flat(name: str) -> str:
    return "".join(words.split(name))


def is_a_cursor(name: str) -> bool:
    said = words.split(name)
    is_a_token = said[-1:] == ["token"] and not {"page", "next", "pagination"}.isdisjoint(said)
    return is_a_token or not CURSORS.isdisjoint((*said, flat(name)))


def is_a_parameter(name: str) -> bool:
    return flat(name) in SIZES | OFFSETS | KEYSETS or is_a_cursor(name)
