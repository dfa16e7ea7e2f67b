import argparse
import json
from pathlib import Path

from api_design_env.audit.packs import check_pack
from api_design_env.cli.options import add_json
from api_design_env.env.prompt import problem_prompt
from api_design_env.problems import Catalog, g3
from api_design_env.problems.packs import Pack


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "path", metavar="FILE_OR_DIR", type=Path, help="a folder of YAML files, or one of them"
    )
    parser.add_argument(
        "--prompts",
        metavar="DIR",
        type=Path,
        help="for each world, write a few prompts that have every side of every journey",
    )
    add_json(parser)


def run(arguments: argparse.Namespace) -> None:
    pack, mistakes = check_pack(arguments.path)
    written = _write_prompts(pack, arguments.prompts) if arguments.prompts else []
    if arguments.json:
        listed = [mistake._asdict() | {"file": str(mistake.file)} for mistake in mistakes]
        read = {kind: list(getattr(pack, kind)) for kind in ("problems", "domains", "worlds")}
        print(json.dumps({**read, "mistakes": listed}, indent=2))
    else:
        for line in (*mistakes, *(f"Wrote {path}" for path in written)):
            print(line)
        counts = f"Problems: {len(pack.problems)}. Domains: {len(pack.domains)}."
        counts += f" Worlds: {len(pack.worlds)}." * bool(pack.worlds)
        print(f"{counts} Mistakes: {len(mistakes)}.")
    if mistakes:
        raise SystemExit(1)


def _write_prompts(pack: Pack, folder: Path) -> list[Path]:
    """Each file is named after its problem, which `grade --problem` takes."""
    folder.mkdir(parents=True, exist_ok=True)
    catalog, written = Catalog(pack), []
    for world in (world for world in pack.worlds.values() if not world.mistakes):
        for problem_id in g3.cover_ids(world):
            path = folder / f"{problem_id}.txt"
            path.write_text(problem_prompt(catalog.problem(problem_id)) + "\n", encoding="utf-8")
            written.append(path)
    return written
