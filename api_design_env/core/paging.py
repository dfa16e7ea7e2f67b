"""The styles of pagination, and the usual names of their parameters."""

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
_PLAIN_PARAMETERS = SIZES | OFFSETS | KEYSETS


class Paging(NamedTuple):
    parameters: tuple[str, ...]
    returns: tuple[str, ...]
    """The fields that a list's response has besides its rows."""

    @property
    def by_cursor(self) -> bool:
        return any(is_a_cursor(name) or flat(name) in KEYSETS for name in self.parameters)


PAGINGS = {
    "cursor": Paging(("limit", "cursor"), ("next cursor",)),
    "offset": Paging(("limit", "offset"), ("total",)),
    "page": Paging(("page", "per page"), ("page", "total pages")),
    "token": Paging(("page size", "page token"), ("next page token",)),
}


def flat(name: str) -> str:
    """Runs a name's words together, so that `perPage` and `per_page` both give `perpage`."""
    return "".join(words.split(name))


def is_a_cursor(name: str) -> bool:
    said = words.split(name)
    is_a_token = said[-1:] == ["token"] and not {"page", "next", "pagination"}.isdisjoint(said)
    return is_a_token or not CURSORS.isdisjoint((*said, "".join(said)))


def is_a_parameter(name: str) -> bool:
    return flat(name) in _PLAIN_PARAMETERS or is_a_cursor(name)
