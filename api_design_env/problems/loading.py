"""Reads the files of a pack, and says by file and line what is wrong with one."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import yaml
from pydantic import ValidationError

from api_design_env.core.house import House
from api_design_env.core.problem import Problem
from api_design_env.core.style import Style
from api_design_env.problems import requirements
from api_design_env.problems.entries import BrokenReferenceError, Entry, Place
from api_design_env.problems.existing import existing_of
from api_design_env.problems.files import ModelFile, ProblemFile
from api_design_env.problems.g1.domain_files import DomainFile
from api_design_env.problems.house_files import HouseFile
from api_design_env.problems.house_inference import shown_by
from api_design_env.problems.journeys import problem as journeys
from api_design_env.problems.journeys.entries import JourneysFile
from api_design_env.problems.journeys.names import BrokenFileError
from api_design_env.problems.model_entries import place_in_model, with_resources
from api_design_env.problems.references import broken_references, unknown
from api_design_env.problems.worlds.entries import WorldFile
from api_design_env.problems.worlds.world import World
from env_common.errors import CallerError, shorten

File = ProblemFile | JourneysFile | WorldFile | DomainFile | ModelFile | HouseFile

MAX_FILE_BYTES = 16_000_000
_MAX_NESTING = 12
_FEWEST_JOURNEYS = 2
_MARKS: dict[str, type[File]] = {
    "world": WorldFile,
    "journeys": JourneysFile,
    "domain": DomainFile,
    "id": ProblemFile,
    "constraints": ProblemFile,
    "resources": ModelFile,
}
"""A file's kind is that of the first of these keys that it has."""

FileT = TypeVar("FileT", bound=Entry)


class Mistake(NamedTuple):
    file: Path
    line: int
    place: Place
    message: str

    def __str__(self) -> str:
        place = ".".join(shorten(str(part)) for part in self.place)
        return f"{self.file}:{self.line}: {place}{': ' if place else ''}{self.message}"


class PackError(CallerError):
    def __init__(self, mistakes: list[Mistake]) -> None:
        super().__init__("\n".join(map(str, mistakes)))
        self.mistakes = mistakes


class Source:
    """A file, with the line of each of its places."""

    def __init__(self, path: Path, pack: Path | None = None) -> None:
        self.path, self.pack = path, pack or path.parent
        self.model: Source | None = None
        self._lines: dict[Place, int] = {(): 1}

    def mistake(self, place: Place, message: str) -> Mistake:
        place = place_in_model(place) if ("model",) in self._lines else place
        known = next(place[:end] for end in range(len(place), -1, -1) if place[:end] in self._lines)
        return Mistake(self.path, self._lines[known], place, message)

    @property
    def is_of_a_pack(self) -> bool:
        return "version" in self._keys and not self._keys.keys().isdisjoint(_MARKS)

    @property
    def is_shared(self) -> bool:
        """Whether it is the style or the data model, which the other files need first."""
        return self._kind in (HouseFile, ModelFile)

    @property
    def existing_file(self) -> Path | None:
        name = self._keys.get("existing")
        return (self.path.parent / name).resolve() if isinstance(name, str) else None

    def read(self) -> File:
        return self._file

    def whole_data(self) -> dict[Any, Any]:
        """The parsed file, with the resources that it names copied in from the data model."""
        if isinstance(names := self._data.get("resources"), list):
            return self._data | {"resources": self._from_the_model(names)}
        return self._data

    def read_style(self) -> House:
        return self._validated(HouseFile, self._data).build()

    def build(self, file: ProblemFile | JourneysFile, house: House | None = None) -> Problem:
        about = " ".join(file.model if isinstance(file, JourneysFile) else file.resources)
        try:
            existing = existing_of(file, self.path.parent, self.pack, about)
            style = Style()
            if existing.shown:
                style = shown_by(existing.shown + existing.unseen).over(style)
            style = house.over(style) if house else style
            if isinstance(file, JourneysFile):
                return journeys.problem_of(file, existing, style, house)
            return requirements.problem_of(file, existing, style, house)
        except BrokenReferenceError as error:
            raise self._error(error.place, str(error)) from None
        except BrokenFileError as error:
            raise PackError([self.mistake(*mistake) for mistake in error.mistakes]) from None

    def build_world(self, file: WorldFile) -> tuple[World, list[Mistake]]:
        """The world without the journeys that have mistakes, and those mistakes."""
        try:
            world = World(file)
        except BrokenFileError as error:
            raise PackError([self.mistake(*mistake) for mistake in error.mistakes]) from None
        if len(file.journeys) < _FEWEST_JOURNEYS:
            raise self._error(("journeys",), f"a world needs {_FEWEST_JOURNEYS} journeys or more")
        return world, [self.mistake(*mistake) for mistake in world.mistakes]

    @cached_property
    def _file(self) -> File:
        data = self._data
        if self._kind is HouseFile:
            return self._validated(HouseFile, data)
        version = str(data.get("version"))
        if version not in ("1", "2", "3"):
            raise self._error(("version",), "this release reads 'version: 3', and 1 and 2")
        if version == "1" and "journeys" in data:
            raise self._error(("version",), "a problem with 'journeys' needs 'version: 3'")
        file = self._validated(self._kind, self.whole_data() | {"version": int(version)})
        if isinstance(file, JourneysFile | WorldFile | HouseFile):
            return file
        if mistakes := [self.mistake(*reference) for reference in broken_references(file)]:
            raise PackError(mistakes)
        return file

    @property
    def _kind(self) -> type[File]:
        kinds = (kind for mark, kind in _MARKS.items() if mark in self._keys)
        return next(kinds, HouseFile if self.path.stem == "style" else ProblemFile)

    @cached_property
    def _keys(self) -> Mapping[Any, Any]:
        with suppress(PackError):
            return self._data
        return {}

    @cached_property
    def _data(self) -> dict[Any, Any]:
        self._lines = {(): 1}
        data = self._parse()
        if not isinstance(data, dict):
            raise self._error((), "expected a mapping of keys, such as 'version'")
        if "model" not in data or not data.keys().isdisjoint(("journeys", "world", "resources")):
            return data
        try:
            return with_resources(data)
        except BrokenReferenceError as error:
            raise self._error(error.place, str(error)) from None

    def _validated(self, kind: type[FileT], data: Mapping[Any, Any]) -> FileT:
        try:
            return kind.model_validate(data)
        except ValidationError as error:
            details = error.errors()
            # A list is also called too short when one of its items is wrong.
            outer = {detail["loc"][:end] for detail in details for end in range(len(detail["loc"]))}
            found = (
                (detail["loc"], detail["msg"].removeprefix("Value error, "))
                for detail in details
                if detail["type"] != "too_short" or detail["loc"] not in outer
            )
            raise PackError([self.mistake(*mistake) for mistake in found]) from None

    def _from_the_model(self, names: list[Any]) -> dict[str, Any]:
        """The named resources of the pack's data model, after their owners."""
        if self.model is None:
            raise self._error(("resources",), "a list of names needs a data model in the pack")
        known = self.model._data["resources"]
        chosen: dict[str, Any] = {}
        for name in map(str, names):
            if name not in known:
                raise self._error(("resources",), unknown("resource", name, known))
            chain = [name]
            while parent := known[chain[0]].get("parent"):
                chain.insert(0, parent)
            chosen |= {member: known[member] for member in chain}
        return chosen

    def _error(self, place: Place, message: str) -> PackError:
        return PackError([self.mistake(place, message)])

    def _parse(self) -> Any:
        try:
            if self.path.stat().st_size > MAX_FILE_BYTES:
                raise self._error((), f"the file is larger than {MAX_FILE_BYTES:,} bytes")
            content = self.path.read_bytes()
            self._refuse_deep_nesting(content)
            if root := yaml.compose(content, yaml.CSafeLoader):
                self._note_lines(root, (), set())
            return yaml.load(content, yaml.CSafeLoader)
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            cause = ", ".join(filter(None, (error.context, error.problem)))
            if "cannot start any token" in cause:
                cause = "a tab, ` or @ can't start a line or a value; indent with spaces"
            raise PackError([Mistake(self.path, line, (), f"not valid YAML: {cause}")]) from None
        except yaml.reader.ReaderError as error:
            raise self._error((), f"not UTF-8 text ({error.reason}); save it as UTF-8") from None
        except PackError:
            raise
        except (OSError, ValueError) as error:
            raise self._error((), f"cannot be read: {error}") from None

    def _refuse_deep_nesting(self, content: bytes) -> None:
        """The C composer recurses without a limit, so the depth is checked on bare events."""
        depth = 0
        for event in yaml.parse(content, yaml.CSafeLoader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > _MAX_NESTING:
                raise self._error((), f"nested more than {_MAX_NESTING} levels deep")

    def _note_lines(self, node: yaml.Node, place: Place, seen: set[int]) -> None:
        if id(node) in seen:
            return
        seen.add(id(node))
        if isinstance(node, yaml.SequenceNode):
            for index, item in enumerate(node.value):
                self._lines[(*place, index)] = item.start_mark.line + 1
                self._note_lines(item, (*place, index), seen)
        elif isinstance(node, yaml.MappingNode):
            for key, value in node.value:
                inner = (*place, key.value if isinstance(key.value, str) else "?")
                is_repeated = inner in self._lines
                self._lines[inner] = key.start_mark.line + 1
                if is_repeated:
                    raise self._error(inner, "this key stands twice, and one would be lost")
                self._note_lines(value, inner, seen)
