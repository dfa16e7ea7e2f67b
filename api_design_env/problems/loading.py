"""Reads problem and domain files, and says by file and line what is wrong with one."""

from pathlib import Path
from typing import Any, NamedTuple

import yaml
from pydantic import ValidationError

from api_design_env.problem import Problem
from api_design_env.problems.files import DomainFile, ProblemFile
from api_design_env.problems.journey_files import JourneysFile
from api_design_env.problems.references import Place, broken_references
from api_design_env.problems.render import Renderer
from api_design_env.problems.scenarios import BrokenReferenceError, problem_of
from api_design_env.problems.style import Style
from env_common.errors import CallerError, shorten

FORMAT_VERSION = 2
MAX_FILE_BYTES = 256_000
_MAX_NESTING = 12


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

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lines: dict[Place, int] = {(): 1}

    def mistake(self, place: Place, message: str) -> Mistake:
        known = next(place[:end] for end in range(len(place), -1, -1) if place[:end] in self._lines)
        return Mistake(self.path, self._lines[known], place, message)

    def read(self) -> ProblemFile | DomainFile | JourneysFile:
        self._lines = {(): 1}
        data = self._parse()
        if not isinstance(data, dict):
            raise self._error((), "expected a mapping with 'version', and 'id' or 'domain'")
        version = str(data.get("version"))
        if version not in ("1", "2"):
            raise self._error(("version",), "this release reads 'version: 1' and 'version: 2'")
        if version == "1" and "journeys" in data:
            raise self._error(("version",), "a problem with 'journeys' needs 'version: 2'")
        model = JourneysFile if version == "2" else DomainFile if "domain" in data else ProblemFile
        try:
            file = model.model_validate(data | {"version": int(version)})
        except ValidationError as error:
            mistakes = [self.mistake(it["loc"], it["msg"]) for it in error.errors()]
            raise PackError(mistakes) from None
        broken = () if isinstance(file, JourneysFile) else broken_references(file)
        if mistakes := [self.mistake(*it) for it in broken]:
            raise PackError(mistakes)
        return file

    def build(self, file: ProblemFile | JourneysFile) -> Problem:
        try:
            return problem_of(file) if isinstance(file, JourneysFile) else build_problem(file)
        except BrokenReferenceError as error:
            raise self._error(error.place, str(error)) from None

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


def build_problem(file: ProblemFile) -> Problem:
    resources = {name: entry.build(name) for name, entry in file.resources.items()}
    numbered = list(enumerate(file.constraints))
    needs = tuple(need.build(at) for at, constraint in numbered for need in constraint.needs)
    return Problem(
        id=file.id,
        difficulty=file.difficulty,
        brief=file.brief,
        constraints=tuple(constraint.says for constraint in file.constraints),
        resources=resources,
        requirements=needs,
        forbidden=tuple(ban.build(at) for at, constraint in numbered for ban in constraint.forbids),
        reference=Renderer(resources, Style()).design(needs),
    )
