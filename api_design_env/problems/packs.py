"""A pack: a folder of a team's own problem and domain files."""

from dataclasses import dataclass, field
from pathlib import Path

from api_design_env.problem import Problem
from api_design_env.problems.files import DomainFile
from api_design_env.problems.loading import Mistake, PackError, Source
from env_common.errors import CallerError

BUILT_IN = Path(__file__).parent


@dataclass
class Pack:
    problems: dict[str, Problem] = field(default_factory=dict)
    domains: dict[str, DomainFile] = field(default_factory=dict)
    sources: dict[str, Source] = field(default_factory=dict)
    """Where each problem and domain came from."""
    mistakes: list[Mistake] = field(default_factory=list)


def read_pack(folder: Path) -> Pack:
    """Every YAML file under a folder. A malformed file is left out, and its mistakes are listed."""
    if not folder.is_dir():
        raise CallerError(f"The pack {folder} is not a folder")
    paths = [
        path
        for path in sorted(folder.rglob("*"))
        if path.suffix.lower() in (".yaml", ".yml")
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    ]
    if not paths:
        raise CallerError(f"The pack {folder} has no .yaml or .yml files")
    pack = Pack()
    for path in paths:
        try:
            _add(pack, Source(path))
        except PackError as error:
            pack.mistakes += error.mistakes
    return pack


def _add(pack: Pack, source: Source) -> None:
    file = source.read()
    if isinstance(file, DomainFile):
        key, name, built_ins = "domain", file.domain, BUILT_IN / "domains"
    else:
        key, name, built_ins = "id", file.id, BUILT_IN / "curated"
    if name in pack.sources:
        raise PackError([source.mistake((key,), f"{pack.sources[name].path} has that name too")])
    if (built_ins / f"{name}.yaml").exists() and not source.path.parent.samefile(built_ins):
        raise PackError([source.mistake((key,), f"'{name}' is built in; choose another name")])
    if isinstance(file, DomainFile):
        pack.domains[name] = file
    else:
        pack.problems[name] = source.build(file)
    pack.sources[name] = source
