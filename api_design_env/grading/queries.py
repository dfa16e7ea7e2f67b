"""What an endpoint's query parameters offer: filters, search and paging."""

import re
from functools import lru_cache

from api_design_env.grading import thesaurus
from api_design_env.grading.lexicon import Lexicon, interpret
from api_design_env.grading.names import LONGEST_NAME, Likeness, read_name

_AFTER_THE_NAME = re.compile(r"[=:(,]| - ")
_MOST_CACHED = 16


class Query:
    """Shared between gradings through a cache, so never changed once built."""

    __slots__ = (
        "by_date", "casings", "filters", "names", "paging", "repeated", "scope", "searches",
        "strangers", "writes", "written",
    )  # fmt: skip

    def __init__(self, lexicon: Lexicon, owner: str | None, parameters: tuple[str, ...]) -> None:
        self.names: set[str] = set()
        self.written: set[str] = set()
        self.filters: set[str] = set()
        self.scope: set[str] = set()
        """The resources whose ids it takes."""
        self.paging: set[str] = set()
        self.casings: dict[str, str] = {}
        self.by_date = self.searches = self.writes = False
        self.repeated = ""
        self.strangers = 0
        for parameter in parameters:
            written = _AFTER_THE_NAME.split(parameter, maxsplit=1)[0].strip(" ?")[:LONGEST_NAME]
            self._read(lexicon, owner, written)
            value = parameter.partition("=")[2].strip().lower()
            is_command = written == "_method" or written.lower() in thesaurus.WRITING_VERBS
            self.writes = self.writes or is_command or value in ("create", "update", "delete")

    def _read(self, lexicon: Lexicon, owner: str | None, written: str) -> None:
        name = read_name(written)
        if written in self.written:
            self.repeated = written
        self.written.add(written)
        self.names.add(name.flat)
        self.casings.setdefault(name.casing, written)
        _, fields, referred = interpret(lexicon, owner, written)
        subject = [word for word in name.words if word not in thesaurus.RANGE_WORDS]
        if len(subject) < len(name.words) and not (fields and fields[0][0] <= Likeness.REWORDED):
            _, fields, referred = interpret(lexicon, owner, " ".join(subject))
        is_field = bool(fields) and fields[0][0] <= Likeness.ALIAS
        is_text = not thesaurus.SEARCH_PARAMETERS.isdisjoint(name.words)
        is_range = bool(name.words) and thesaurus.DATE_RANGE_WORDS.issuperset(name.words)
        if name.paging and not is_field:
            self.paging.add(name.flat)
        if fields and (is_field or not name.conventional):
            self.filters.update(field.name for fit, field in fields if fit == fields[0][0])
        elif not (name.conventional or is_text or is_range or referred):
            self.strangers += 1
        if referred:
            self.scope.add(referred.name)
        self.searches = self.searches or is_text
        self.by_date = self.by_date or is_range


def read_query(lexicon: Lexicon, owner: str | None, parameters: tuple[str, ...]) -> Query:
    if not parameters:
        return _NO_QUERY
    is_small = len(parameters) <= _MOST_CACHED and len("".join(parameters)) < 1_000
    return (_read_small if is_small else Query)(lexicon, owner, parameters)


_read_small = lru_cache(maxsize=2048)(Query)
_NO_QUERY = Query(Lexicon(None), None, ())
