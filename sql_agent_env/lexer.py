"""Splits SQL into tokens, so that nothing inside a string or a comment is mistaken for syntax."""

import re
from collections.abc import Iterator

Token = re.Match[str]

_TOKEN = re.compile(
    r"""(?P<comment> --[^\n]* | /\*.*?(?:\*/|\Z) )
      | (?P<string> '[^']*(?:''[^']*)*'? )
      | (?P<quoted> "[^"]*(?:""[^"]*)*"? | \[[^\]\[]*\] | `[^`\n]+` )
      | (?P<number> \d+(?:\.\d+)? )
      | (?P<word> \w+ )
      | \S""",
    re.VERBOSE | re.DOTALL,
)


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


def quote(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
