"""A file that is JSON or YAML from its first line to its last, unlike a reply."""

import json
from typing import Any

from api_design_env.formats.blocks import Scanner
from api_design_env.formats.json_text import JsonParser
from api_design_env.formats.reading import decoded
from api_design_env.formats.submission import Unreadable
from api_design_env.formats.yaml_text import YamlParser


def parse_document(data: bytes, repairs: list[str]) -> Any:
    text = decoded(data)
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        if not text.lstrip().startswith(("{", "//", "/*")):
            return YamlParser().parse(text, 1, repairs)
    block = next(iter(Scanner(text)), None)
    if block is None or block.open_levels or "".join(text[block.end :].split())[:1] not in "/#":
        raise Unreadable("The JSON is cut off, or its brackets don't match.")
    return JsonParser().parse(block.text, 1 + text.count("\n", 0, block.start), repairs)
