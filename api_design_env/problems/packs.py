"""A pack: a folder of a team's problems, worlds and domains, with a data model and a style."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from api_design_env.core.house import House
from api_design_env.core.problem import Problem
from api_design_env.problems.files import ModelFile
from api_design_env.problems.g1.domain_files import DomainFile
from api_design_env.problems.house_files import HouseFile
from api_design_env.problems.loading import Mistake, PackError, Source
from api_design_env.problems.worlds.entries import WorldFile
from api_design_env.problems.worlds.world import World
from env_common.errors import CallerError

BUILT_IN = Path(__file__).parent


@dataclass
class Pack:
    house: House | None = None
    problems: dict[str, Problem] = field(default_factory=dict)
    domains: dict[str, DomainFile] = field(default_factory=dict)
    worlds: dict[str, World] = field(default_factory=dict)
    """By their names in ids, such as `food_delivery-v1`."""
    sources: dict[str, Source] = field(default_factory=dict)
    """The file of each of those. The style's is under `.style`, and the data model's `.model`."""
    mistakes: list[Mistake] = field(default_factory=list)


def read_pack(folder: Path, house: House | None = None, only: Path | None = None) -> Pack:
    """Every YAML file under a folder. A malformed file is left out, and its mistakes are listed.

    `house` stands in for the pack's own style. `only` is one of its files, to be read alone.
    """
    if not folder.is_dir():
        raise CallerError(f"The pack {folder} is not a folder")
    sources = [
        Source(path, folder)
        for path in ([only] if only else sorted(folder.rglob("*")))
        if path.suffix.lower() in (".yaml", ".yml")
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    ]
    if not sources:
        raise CallerError(f"The pack {folder} has no .yaml or .yml files")
    pack = Pack(house)

    def noting(add: Callable[[], object]) -> None:
        try:
            add()
        except PackError as error:
            pack.mistakes += error.mistakes

    for source in sorted(sources, key=lambda source: not source.is_shared):
        noting(partial(_add, pack, source))
    apis = {source.existing_file for source in sources if source.existing_file}
    pack.mistakes = [
        mistake for mistake in pack.mistakes if not _is_part_of_an_api(mistake.file, apis, sources)
    ]
    return pack


def _is_part_of_an_api(file: Path, apis: set[Path], sources: list[Source]) -> bool:
    """An API's own file, or one beside it in a folder that holds no file of the pack."""
    own = {
        above
        for source in sources
        if source.is_of_a_pack
        for above in source.path.resolve().parents
    }
    folders = {api.parent for api in apis} - own
    return file.resolve() in apis or not folders.isdisjoint(file.resolve().parents)


def _add(pack: Pack, source: Source) -> None:
    source.model = pack.sources.get(".model")
    file = source.read()
    if isinstance(file, HouseFile | ModelFile):
        name = ".style" if isinstance(file, HouseFile) else ".model"
        if name in pack.sources:
            message = f"a pack has one {name[1:]}, and {pack.sources[name].path} is it"
            raise PackError([source.mistake((), message)])
        if isinstance(file, HouseFile):
            pack.house = pack.house or file.build()
    elif isinstance(file, WorldFile):
        world, mistakes = source.build_world(file)
        for part in world.parts():
            name = _free_name(pack, source, "world", part.name)
            pack.worlds[name], pack.sources[name] = part, source
        pack.mistakes += mistakes
    elif isinstance(file, DomainFile):
        name = _free_name(pack, source, "domain", file.domain)
        _refuse_a_built_in_name(source, "domain", name, BUILT_IN / "g1/domains")
        pack.domains[name] = file
    else:
        name = _free_name(pack, source, "id", file.id)
        _refuse_a_built_in_name(source, "id", name, BUILT_IN / "curated")
        pack.problems[name] = source.build(file, pack.house)
    pack.sources[name] = source


def _free_name(pack: Pack, source: Source, key: str, name: str) -> str:
    if name in pack.sources:
        raise PackError([source.mistake((key,), f"{pack.sources[name].path} has that name too")])
    return name


def _refuse_a_built_in_name(source: Source, key: str, name: str, built_ins: Path) -> None:
    if (built_ins / f"{name}.yaml").exists() and not source.path.parent.samefile(built_ins):
        raise PackError([source.mistake((key,), f"'{name}' is built in; choose another name")])
