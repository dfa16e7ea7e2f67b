"""Splits SQL into tokens, so that nothing inside a string or a comment is mistaken for syntax."""

import re
import string
from collections.abc import Iterator

Token = re.Match[str]

_TOKEN = re.compile(
    r"""(?P<comment> --[^\n]* | /\*.*?(?:\*/|\Z) )
      | (?P<string> '[^']*(?:''[^']*)*'? )
      | (?P<quoted> "[^"]*(?:""[^"]*)*"? | \[[^\]\[]*\] | `[^`\n]+` )
      | (?P<number> (?:\d+(?:\.\d+)? | \.\d+) (?:[eE][-+]?\d+)? \b )
      | (?P<word> \w+ )
      | [<>!=]= | <> | << | >> | ->>? | \S""",
    re.VERBOSE | re.DOTALL,
)
_LOWER_CASE = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)


def tokens(sql: str, start: int = 0) -> Iterator[Token]:
    """Every token but the comments. `lastgroup` is its kind, or None for punctuation."""
    return (token for token in _TOKEN.finditer(sql, start) if token.lastgroup != "comment")


def statements(sql: str) -> list[str]:
    """The statements, without their semicolons and the comments around them."""
    groups: list[list[Token]] = [[]]
    for token in tokens(sql):
        if token[0] == ";":
            groups.append([])
        else:
            groups[-1].append(token)
    return [sql[group[0].start() : group[-1].end()] for group in groups if group]


def fold(name: str) -> str:
    """A name as SQLite compares it: only ASCII letters have a case."""
    return name.translate(_LOWER_CASE)


def unquoted(token: Token) -> str:
    text = token[0]
    if token.lastgroup not in ("string", "quoted"):
        return text
    return text[1:-1].replace(text[-1] * 2, text[-1])


def quote(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
