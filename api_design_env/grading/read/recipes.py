"""How conventional names are made, so that the table of conventions need not list each one.

A recipe applies only to a name that means nothing in the task. docs/conventions.md has them all.
"""

from typing import NamedTuple

from api_design_env.core import words
from api_design_env.core.memo import remembered
from api_design_env.grading.read.conventions import BY_NAME, Convention, PartPlace, key_of


class Recipe(NamedTuple):
    usual: str
    """The name in the table whose meaning it has."""
    places: tuple[PartPlace, ...]
    needs: str
    """Groups of words, between `+` signs. A name has a word of each group."""
    others: str = ""
    """The only other words that it may have."""

    def makes(self, name: str) -> bool:
        stems = set(words.stems(name))
        groups = map(words.stems, self.needs.split("+"))
        is_made_of_these = stems.issubset(words.stems(f"{self.needs} {self.others}"))
        return is_made_of_these and not any(map(stems.isdisjoint, groups))


_SENT: tuple[PartPlace, ...] = ("query", "body")
_HEADERS: tuple[PartPlace, ...] = ("header", "response header")
_RETURNED: tuple[PartPlace, ...] = ("response", "response header")
_ANYWHERE: tuple[PartPlace, ...] = (*_SENT, *_RETURNED, "header", "error")
_ROW = "item result row record entry element hit"
_ROWS = f"page {_ROW}"
_OF_PAGES = f"{_ROWS} next prev previous start starting end before after"
_CHANGED = "updated modified edited changed"

# Where two recipes make a name, the earlier one has it.
RECIPES = (
    Recipe("limit", _SENT, f"size limit max per + {_ROWS} key", "count"),
    Recipe(
        "prev", _RETURNED, "prev previous first before + cursor token marker url uri link", _ROWS
    ),
    Recipe(
        "cursor", _ANYWHERE, "cursor continuation marker checkpoint after", f"{_OF_PAGES} token url"
    ),
    Recipe(
        "cursor", _ANYWHERE, "next page start since sync delta resume evaluated + token key",
        "new last exclusive",
    ),
    Recipe("cursor", _ANYWHERE, "next last after since + sequence seq", "number"),
    Recipe("after_id", _SENT, "last after since + event + id"),
    Recipe("cursor", _RETURNED, f"next + url uri link href info since after {_CHANGED}", _ROWS),
    Recipe("page_size", _RETURNED, f"page + {_ROW}", "count num number total of current"),
    Recipe("total", _ANYWHERE, "total", f"{_OF_PAGES} count number of"),
    Recipe("total", _RETURNED, f"count num + {_ROWS}"),
    Recipe(
        "has_more", _RETURNED, "has is end + more next prev previous first truncated stream",
        f"{_ROWS} of",
    ),
    Recipe("page_size", _RETURNED, "page", f"{_ROWS} per current next prev size limit number"),
    Recipe("last_id", _RETURNED, "newest oldest min max + id"),
    Recipe("sort", _SENT, "sort order + column property field dir direction", "by"),
    Recipe("updated_at", _ANYWHERE, _CHANGED, "last at on time date stamp timestamp"),
    Recipe("updated_by", ("response",), f"{_CHANGED} + by", "last"),
    Recipe("created_at", _ANYWHERE, "created inserted", "at on time date"),
    Recipe(
        "since", _SENT,
        f"created {_CHANGED} + since after min from begin gt gte until before max to end lt lte",
        "last at on time date",
    ),
    Recipe("version", (*_SENT, "response"), "version revision", "id number entity object"),
    Recipe("version", (*_SENT, "response"), "concurrency + token stamp"),
    Recipe(
        "version", _SENT, "if expected previous known + version revision etag updated modified",
        "last match at time",
    ),
    Recipe(
        "idempotency_key", (*_SENT, "header"),
        "idempotency idempotence idempotent dedup dedupe deduplication + key token id",
    ),
    Recipe(
        "rate_limit", _HEADERS, "rate ratelimit + limit ratelimit",
        "remaining reset after used bucket scope global resource max daily minute second",
    ),
    Recipe(
        "failed", ("response",),
        "success succeeded successful failed failure error skipped processed unprocessed",
        "has num number of count total item entry request",
    ),
    Recipe("status_url", ("response",), "poll polling monitor + url uri link"),
    Recipe(
        "status_url", ("response",), "poll check retry estimated + interval seconds secs", "after"
    ),
    Recipe(
        "error", ("error",), "error message violation cause hint",
        "summary id code detail field validation developer user default status url uri link",
    ),
    Recipe(
        "error", ("error",), "help doc documentation info information log + url uri link",
        "more request",
    ),
)  # fmt: skip

WEBHOOK_ADDRESS = Recipe(
    "url", ("body", "response"), "url uri address endpoint target",
    "callback delivery notification webhook hook ping test",
)  # fmt: skip
WEBHOOK_SECRET = Recipe(
    "secret", ("body", "response"), "secret token signature signing",
    "key shared hmac verify verification webhook",
)  # fmt: skip

COMPANIES = (
    "amz amzn ms goog github gitlab stripe shopify square paypal twilio i-twilio zendesk hubspot "
    "sforce slack wp ocp-apim"
)
"""These may start any conventional header."""
OPEN_TO_ANY_COMPANY = (
    "request_id debug_id correlation_id trace_id api_version api_key access_token auth_token"
)
"""Any word may start these. Before other headers it could be an order: `Bypass-Rate-Limit`."""

_AROUND_A_PAGE = ("pagination", "paging")
_OF_A_PAGE = ("page size", "offset", "keyset", "cursor", "total", "paging")


@remembered(most=8192, longest=100)
def _made(name: str) -> tuple[Recipe, ...]:
    return tuple(recipe for recipe in RECIPES if recipe.makes(name))


def composed(place: PartPlace, name: str) -> Convention | None:
    """The convention of a name that is not in the table, and is made as the table's names are."""
    said = words.split(name)
    if place in _HEADERS:
        said = said[1:] if said[:1] == ["x"] else said
        if (rest := _after_a_company(said)) and (found := _named(place, rest)):
            return found
    if len(said) > 1 and said[0] in _AROUND_A_PAGE:
        found = _named(place, said[1:])
        return found if found and found.purpose in _OF_A_PAGE else None
    return _named(place, said)


def _named(place: PartPlace, said: list[str]) -> Convention | None:
    name = " ".join(said)
    usual = (recipe.usual for recipe in _made(name) if place in recipe.places)
    found = (BY_NAME.get((place, key_of(each))) for each in (name, *usual))
    return next(filter(None, found), None)


def _after_a_company(said: list[str]) -> list[str]:
    if len(said) == 2 and said[1] == "version":
        return ["api", "version"]
    if key_of(" ".join(said[-2:])) in map(key_of, OPEN_TO_ANY_COMPANY.split()):
        return said[-2:]
    companies = COMPANIES.replace("-", "").split()
    # `HubSpot` and `PayPal` are split into two words.
    return next((said[cut:] for cut in (1, 2) if "".join(said[:cut]) in companies), [])
