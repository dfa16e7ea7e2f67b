"""Hashes the files of a pack as they were parsed, so that comments and layout don't count.

Nothing here may depend on the classes that are built from the files: see `env_common.fingerprints`.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from api_design_env.formats.bundling import bundled
from api_design_env.formats.documents import parse_document
from api_design_env.formats.reading import decoded
from api_design_env.formats.references import FileReference
from api_design_env.formats.submission import Unreadable
from api_design_env.problems.loading import Source
from env_common.fingerprints import digest


def source_digests(sources: Mapping[str, Source]) -> dict[str, str]:
    """Hash each problem or domain, with its part of the data model and its live API."""
    api_digest = cache(_api_digest)
    digests = {}
    for name, source in sources.items():
        data = {key: value for key, value in source.whole_data().items() if key != "version"}
        if source.existing_file:
            data["existing"] = api_digest(source.existing_file)
        digests[name] = digest([data, _order_of_names(data) if _is_drawn_from(data) else None])
    return digests


def _is_drawn_from(data: Mapping[str, Any]) -> bool:
    """Whether a generator picks from the file by position: a domain, a world or a draft."""
    is_a_draft = data.get("task") == "repair" and not data.get("existing")
    return "domain" in data or "world" in data or is_a_draft


def _order_of_names(data: Mapping[str, Any]) -> list[object]:
    """List the entities, with their fields and actions, and the roles, in the file's order."""
    entities = data.get("resources") or data["model"]
    members = [
        [name, {key: list(value) for key, value in entity.items() if isinstance(value, dict)}]
        for name, entity in entities.items()
    ]
    return [members, list(data.get("roles", ()))]


def _api_digest(path: Path) -> str:
    """Hash a live API and the files that it refers to."""
    content = path.read_bytes()
    try:
        document = parse_document(content, [])
    except Unreadable:  # A model's reply, with prose or a code fence around the design.
        return digest(decoded(content).split())
    if not isinstance(document, dict):
        return digest(document)
    joined = _with_written_references(bundled(document, path, []))
    # The files are numbered in the order in which they were met, which is the order of keys.
    others = joined.pop("x-files") if isinstance(joined.get("x-files"), dict) else {}
    return digest([joined, sorted(map(digest, others.values()))])


def _with_written_references(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _with_written_references(value) for key, value in data.items()}
    if isinstance(data, list):
        return [_with_written_references(item) for item in data]
    return data.written if isinstance(data, FileReference) else data
