"""A user's OpenAPI file, joined with the files in its folder tree that it refers to."""

import re
from collections import deque
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urlsplit

from api_design_env.formats.documents import MAX_FILE_BYTES, parse_document
from api_design_env.formats.references import FileReference, mapping, objects_in
from api_design_env.formats.submission import Unreadable

MAX_FILES = 50_000
_KEY = "x-files"
_IS_REFERENCE = re.compile(r"[/#]|\.(?:json|ya?ml)$")


def bundled(document: Mapping[str, Any], path: Path, notes: list[str]) -> Mapping[str, Any]:
    """Put the other files under one key of the document, and point each `$ref` there."""
    files = _Bundle(document, path.resolve(), notes).files_referred_to()
    return {**document, _KEY: files} if files else document


class _Bundle:
    def __init__(self, document: object, path: Path, notes: list[str]) -> None:
        self.folder = path.parent
        self.notes = notes
        self.files: dict[str, Any] = {}
        self.pointers = {path: "#"}
        self.refusals: dict[Path, str] = {}
        self.waiting = deque([(path, document)])
        self.size = 0

    def files_referred_to(self) -> dict[str, Any]:
        while self.waiting:
            path, content = self.waiting.popleft()
            for node in objects_in(content):
                if isinstance(node.get("$ref"), str):
                    node["$ref"] = self._moved(node["$ref"], path)
                if isinstance(targets := mapping(node.get("discriminator")).get("mapping"), dict):
                    self._move_mapping(targets, path)
        return self.files

    def _move_mapping(self, targets: dict[str, Any], source: Path) -> None:
        """A discriminator maps each value to a schema's name, or to a reference."""
        for value, target in targets.items():
            if type(target) is str and _IS_REFERENCE.search(target):
                targets[value] = self._moved(target, source)

    def _moved(self, written: str, source: Path) -> FileReference:
        address, _, fragment = written.partition("#")
        try:
            target = self._locate(address, source) if address else source
            return FileReference.of(self._pointer(target) + fragment, written)
        except Unreadable as refusal:
            return FileReference.of(written, written, str(refusal))

    def _locate(self, address: str, source: Path) -> Path:
        try:
            if any(urlsplit(address)[:2]):
                raise Unreadable("No URL is ever fetched.")
            target = (source.parent / unquote(address).replace("\\", "/")).resolve()
        except (OSError, RuntimeError, ValueError):  # A loop of links, or a NUL.
            raise Unreadable("It is no usable path.") from None
        if not target.is_relative_to(self.folder):
            raise Unreadable("It leads out of the named file's folder.")
        return target

    def _pointer(self, path: Path) -> str:
        if path not in self.pointers and path not in self.refusals:
            try:
                self._add(path)
            except Unreadable as refusal:
                self.refusals[path] = str(refusal)
            except OSError as problem:
                self.refusals[path] = f"{problem.strerror}."
        if path in self.refusals:
            raise Unreadable(self.refusals[path])
        return self.pointers[path]

    def _add(self, path: Path) -> None:
        if not path.is_file():
            raise Unreadable("There is no such file.")
        if len(self.files) >= MAX_FILES or self.size >= MAX_FILE_BYTES:
            raise Unreadable(f"The limit is {MAX_FILES:,} files and {MAX_FILE_BYTES:,} bytes.")
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
        self.size += len(data)
        repairs: list[str] = []
        content = parse_document(data, repairs)
        self.notes += [f"{note} The file is {path.name!a}." for note in repairs]
        # A schema takes its name from the last step of the pointer to it.
        number, name = str(len(self.files)), path.stem.replace("~", "-")
        self.files[number] = {name: content}
        self.pointers[path] = f"#/{_KEY}/{number}/{quote(name, errors='replace')}"
        self.waiting.append((path, content))
