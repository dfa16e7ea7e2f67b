"""Finds the query in a model's raw reply. A reply that is only SQL is used whole."""

import json
import re
from contextlib import suppress
from typing import NamedTuple

from env_common.reasoning import split_reasoning
from sql_agent_env.lexer import statements, tokens

MAX_REPLY_LENGTH = 200_000

_GAP = r"(?: \s | --[^\n]{0,500}\n | /\*(?:(?!\*/)[\s\S]){0,500}\*/ ){1,100}"
_CTE_HEAD = r"""(?: ["`\[][^"`\]\n]{1,80}["`\]] | \w{1,80} ) \s* (?:\([^()]{0,500}\)\s*)? as"""
_VERB = rf"""(?i: select | values\s*\( | insert | update | delete | replace\s+into | create | drop
    | alter | attach | detach | pragma | vacuum | reindex | analyze | explain | begin | commit
    | with {_GAP} (?:recursive {_GAP})? {_CTE_HEAD} )(?:\b|(?<=\())"""
_SENTENCE = r"(?:[A-Z][a-z]|I[ ']|\*\*|\#+[ ]) (?:(?!--)[^\n]){0,1000} (?:[.:!?]|\*\*)[ \t]*$"
_FLAGS = re.VERBOSE | re.MULTILINE

_STARTS_STATEMENT = re.compile(rf"(?!{_SENTENCE}) {_VERB}", _FLAGS)
_STARTS_SENTENCE = re.compile(_SENTENCE, _FLAGS)
_NEXT_START = re.compile(
    rf"""(?P<comment> ^[ \t]* (?: --[^\n]* | /\*(?s:.*?)(?:\*/|\Z) ) )
       | (?P<set_apart> (?: ^ | :\*{{0,2}} | (?<=\*/) ) [ \t]* `? (?={_VERB}) (?!{_SENTENCE}) )
       | (?: ` | [ ](?=[A-Z]{{4}}) ) (?={_VERB})""",
    _FLAGS,
)
_ANSWER_TAG = re.compile(r"</?(?:answer|sql|query|solution)>", re.IGNORECASE)
_FENCE = re.compile(
    r"(?:```+|~~~+)(?:[ \t]*(sql\w*|\w+sql)\b|[ \t]*(?:\w+[ \t]*)?\n)?(.*?)(```+|~~~+|\Z)",
    re.DOTALL | re.IGNORECASE,
)

# These three are matched against a `_skeleton`.
_LEADS_ON = re.compile(r"(?i:\b(?:union(?: all)?|intersect|except)|\bas ?\()[ (]*\Z")
_ONLY_IN_PROSE = re.compile(
    r"""[:?\#`] | !(?!=) | \*\* | [^\W\d]\.(?:[ ]|\Z) | \w' | [^\x00-\x7f\w]
      | (?i: \b(?:the|this|that|these|it|you|your|we|here|which|will|should)\b )""",
    re.VERBOSE,
)
_ONLY_IN_SQL = re.compile(
    r"""[=<>*_;] | \A[,)] | \w\( | \b(?:FROM|WHERE|JOIN|TABLE|BY|LIMIT|INTO|AS)\b
      | \A[a-z]+[ ].*\bfrom\b | (?i: \bas[ ]?\(select\b )
      | (?i: \A (?: sel\w{0,3}[ ] | (?: and | or | from | where | (?:\w+[ ])?join | union
           | intersect | except | (?:order|group)[ ]by | having | limit | offset | asc | desc )\b ))
    """,
    re.VERBOSE,
)


class _Block(NamedTuple):
    """What a code fence or a tag holds."""

    text: str
    is_closed: bool


class Reading(NamedTuple):
    """The query that a reply gives, and how it was found."""

    query: str
    from_prose: bool = False  # Nothing marked where the query starts and ends.
    asks_to_probe: bool = False  # It stands in <sql>, and there is no <solution>.
    unfinished: bool = False  # The reply ends while reasoning, and has nothing else.


def read_reply(reply: str, starts_in_reasoning: bool = False) -> Reading:
    """Find the last `<solution>`, or else the last query in a tag, a code block or the prose."""
    split = split_reasoning(reply, starts_in_reasoning)
    text = split.answer.replace("\r\n", "\n").strip("\ufeff \t\n")
    if split.unfinished and not text:
        return Reading("", unfinished=True)
    if _is_sql(text) and (len(text) > MAX_REPLY_LENGTH or _statement_end(text, 0) == len(text)):
        return Reading(_without_cut_off_repeat(text))
    text = text[-MAX_REPLY_LENGTH:]
    if (solution := _tagged(text, "solution")) is not None:
        return _last_query(solution)
    reading = _last_query(text)
    if (probe := _tagged(text, "sql")) is None:
        return reading
    # A fenced query after the tag is the later word, and an answer.
    is_last = not _fenced(text[text.rindex(probe) + len(probe) :])
    return _last_query(probe)._replace(asks_to_probe=True) if is_last else reading


def final_query(reply: str) -> str:
    return read_reply(reply).query


def _tagged(text: str, tag: str) -> str | None:
    """Return what the last such tag holds. A stop string may have taken its end away."""
    blocks = []
    for part in re.split(f"(?i)<{tag}>", text)[1:]:
        body, *after = re.split(f"(?i)</{tag}>", part, maxsplit=1)
        bare = _ANSWER_TAG.sub("\n", body).strip()
        if _is_sql(bare) or bare.startswith(("```", "~~~")) or (after and _has_from(bare)):
            blocks.append(_Block(body, is_closed=bool(after)))
    return _last_of(blocks)


def _last_of(blocks: list[_Block]) -> str | None:
    """Return the last block's text, unless the reply was cut off while repeating the one before."""
    match blocks:
        case [*_, earlier, last] if not last.is_closed and _repeats(last.text, earlier.text):
            return earlier.text
    return blocks[-1].text if blocks else None


def _without_cut_off_repeat(sql: str) -> str:
    """Return the first statement if the others repeat it, and the last of them is cut off."""
    if len(sql) <= MAX_REPLY_LENGTH and not sql.endswith(";"):
        match statements(sql):
            case [first, *others, last] if last != first and _repeats(last, first):
                return first if set(others) <= {first} else sql
    return sql


def _repeats(part: str, whole: str) -> bool:
    return "".join(whole.split()).startswith("".join(part.split()))


def _last_query(text: str) -> Reading:
    text = _ANSWER_TAG.sub("\n", text).strip()
    if fenced := _last_of(_fenced(text)):
        return Reading(fenced.strip())
    text = _unwrap_action(text)
    start, end = _span_in_prose(text)
    before, after = _skeleton(text[:start]), _skeleton(text[end:])
    if not (before or after) or _LEADS_ON.search(before) or _are_sql(before, after):
        return Reading(text.strip())
    return Reading(text[start:end].strip(), from_prose=True)


def _fenced(text: str) -> list[_Block]:
    """Return the code blocks that hold a query."""
    blocks = []
    for label, content, closing_fence in _FENCE.findall(text):
        body = _unwrap_action(content)
        # A block labelled as SQL counts even with a typo in its first word. Sample output doesn't.
        if _is_sql(body) or (label and _has_from(body)):
            blocks.append(_Block(body, is_closed=bool(closing_fence)))
    return blocks


def _is_sql(text: str) -> bool:
    first = next(tokens(text), None)
    return first is not None and _STARTS_STATEMENT.match(text, first.start()) is not None


def _has_from(text: str) -> bool:
    return "from" in text.lower().split()


def _skeleton(text: str) -> str:
    """Return the text on one line, without comments, and with its quotes emptied."""
    parts, end = [], 0
    for token in tokens(text):
        is_quoted = token.lastgroup in ("string", "quoted") and token[0][0] != "`"
        parts += [" " * (token.start() > end), "''" if is_quoted else token[0]]
        end = token.end()
    return "".join(parts).strip()


def _are_sql(*skeletons: str) -> bool:
    return all(
        _ONLY_IN_SQL.search(text) and not _ONLY_IN_PROSE.search(text) for text in skeletons if text
    )


def _unwrap_action(text: str) -> str:
    """Return the query inside `{"sql_query": "..."}`, and any other text unchanged."""
    with suppress(ValueError, RecursionError):
        match json.loads(text, strict=False):
            case {"sql_query": str(query)}:
                return query
    return text


def _span_in_prose(text: str) -> tuple[int, int]:
    """Locate the last query. One on its own line or after a colon beats a quoted fragment."""
    best, best_rank = (0, len(text)), (False, False)
    position = 0
    while found := _NEXT_START.search(text, position):
        position = found.end()
        if found.lastgroup != "comment":
            closing = text.find("`", position) if found[0].endswith("`") else -1
            position = closing if closing > 0 else _statement_end(text, position)
            rank = (_has_from(text[found.end() : position]), found.lastgroup == "set_apart")
            if rank >= best_rank:
                best, best_rank = (found.end(), position), rank
    return best


def _statement_end(text: str, start: int) -> int:
    """Find where the SQL ends and prose begins.

    Consecutive statements stay together, so that the sandbox refuses them.
    """
    end, closed = start, False
    for token in tokens(text, start):
        position = token.start()
        if end > start and (
            token[0] == "`"
            or _ANSWER_TAG.match(text, position)
            or (closed and token[0] != ";" and not _STARTS_STATEMENT.match(text, position))
            or ("\n" in text[end:position] and _STARTS_SENTENCE.match(text, position))
        ):
            return end
        end, closed = token.end(), token[0] == ";"
    return len(text)
