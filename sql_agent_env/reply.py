"""Finds the final query in a model's raw reply. Bare SQL passes through unchanged."""

import json
import re
from contextlib import suppress

from sql_agent_env.lexer import tokens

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
_REASONING_END = re.compile(r"</(?:think|thinking|reasoning)>", re.IGNORECASE)
_REASONING_START = re.compile(r"<(?:think|thinking|reasoning)>", re.IGNORECASE)
_ANSWER_TAG = re.compile(r"</?(?:answer|sql|query)>", re.IGNORECASE)
_FENCE = re.compile(
    r"(?:```+|~~~+)(?:[ \t]*(sql\w*|\w+sql)\b|[ \t]*(?:\w+[ \t]*)?\n)?(.*?)(?:```+|~~~+|\Z)",
    re.DOTALL | re.IGNORECASE,
)


def final_query(reply: str) -> str:
    """The last fenced query after any reasoning; with no fence, the last query in the prose."""
    text = reply[-MAX_REPLY_LENGTH:].replace("\r\n", "\n").strip("\ufeff \t\n")
    if _is_sql(text) and _statement_end(text, 0) == len(text):
        return text
    # Reasoning that is never closed was cut off: its drafts are not an answer.
    text = _REASONING_START.split(_REASONING_END.split(text)[-1])[0]
    text = _ANSWER_TAG.sub("\n", text)
    blocks = [(label, _unwrap_action(body)) for label, body in _FENCE.findall(text)]
    # A block labelled as SQL counts even with a typo in its first word, unless it is sample output.
    fenced = [body for label, body in blocks if _is_sql(body) or (label and _has_from(body))]
    if fenced:
        return fenced[-1].strip()
    return _from_prose(_unwrap_action(text)).strip()


def _is_sql(text: str) -> bool:
    first = next(tokens(text), None)
    return first is not None and _STARTS_STATEMENT.match(text, first.start()) is not None


def _has_from(text: str) -> bool:
    return "from" in text.lower().split()


def _unwrap_action(text: str) -> str:
    """The query in `{"sql_query": "..."}`; any other text as it is."""
    with suppress(ValueError, RecursionError):
        match json.loads(text, strict=False):
            case {"sql_query": str(query)}:
                return query
    return text


def _from_prose(text: str) -> str:
    """A query on its own line or after a colon wins over a fragment quoted in a sentence."""
    best, best_rank = text, (False, False)
    position = 0
    while found := _NEXT_START.search(text, position):
        position = found.end()
        if found.lastgroup != "comment":
            closing = text.find("`", position) if found[0].endswith("`") else -1
            position = closing if closing > 0 else _statement_end(text, position)
            query = text[found.end() : position]
            rank = (_has_from(query), found.lastgroup == "set_apart")
            if rank >= best_rank:
                best, best_rank = query, rank
    return best


def _statement_end(text: str, start: int) -> int:
    """Where prose takes over. Statements in a row stay together, for the sandbox to refuse."""
    end, closed = start, False
    for token in tokens(text, start):
        at = token.start()
        if end > start and (
            token[0] == "`"
            or _ANSWER_TAG.match(text, at)
            or _REASONING_END.match(text, at)
            or (closed and token[0] != ";" and not _STARTS_STATEMENT.match(text, at))
            or ("\n" in text[end:at] and _STARTS_SENTENCE.match(text, at))
        ):
            return end
        end, closed = token.end(), token[0] == ";"
    return len(text)
