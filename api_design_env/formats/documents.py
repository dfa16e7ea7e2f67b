"""Parses a user's file, which is JSON or YAML from its first line to its last."""

import json
from typing import Any

from api_design_env.formats.blocks import Scanner
from api_design_env.formats.json_text import JsonParser
from api_design_env.formats.reading import MAX_TEXT, decoded
from api_design_env.formats.submission import OverLimit, Unreadable
from api_design_env.formats.yaml_text import YamlParser

MAX_FILE_BYTES = 128 * 2**20


def parse_document(data: bytes, repairs: list[str]) -> Any:
    if len(data) > MAX_FILE_BYTES:
        raise OverLimit("The file", MAX_FILE_BYTES, "bytes (128 MB)")
    text = decoded(data)
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as problem:
        if not text.lstrip().startswith(("{", "//", "/*")):
            return YamlParser(file_size=len(text)).parse(text, 1, repairs)
        if len(text) > MAX_TEXT:
            raise Unreadable(f"The JSON is invalid ({problem}).") from None
    block = next(iter(Scanner(text)), None)
    if block is None or block.open_levels or "".join(text[block.end :].split())[:1] not in "/#":
        raise Unreadable("The JSON is cut off, or its brackets don't match.")
    return JsonParser().parse(block.text, 1 + text.count("\n", 0, block.start), repairs)
