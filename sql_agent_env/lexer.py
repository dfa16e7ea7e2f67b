"""Splits SQL into tokens, so that nothing inside a string or a comment is mistaken for syntax.

Any text can be split, in linear time: prose, broken SQL and hostile SQL too. Tokens keep their
positions, so a query is changed by cutting its text, and SQLite alone decides what it means.
"""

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
    """Yields all tokens but comments. `token[0]` is the text, and `token.lastgroup` the kind."""
    return (token for token in _TOKEN.finditer(sql, start) if token.lastgroup != "comment")


def statements(sql: str) -> list[str]:
    """Splits SQL into statements, without their semicolons and the comments around them."""
    groups: list[list[Token]] = [[]]
    for token in tokens(sql):
        if token[0] == ";":
            groups.append([])
        else:
            groups[-1].append(token)
    return [sql[group[0].start() : group[-1].end()] for group in groups if group]


def fold(name: str) -> str:
    """Lowers the case of a name as SQLite does: for ASCII letters only."""
    return name.translate(_LOWER_CASE)


def unquoted(token: Token) -> str:
    text = token[0]
    if token.lastgroup not in ("string", "quoted"):
        return text
    return text[1:-1].replace(text[-1] * 2, text[-1])


def quote(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
