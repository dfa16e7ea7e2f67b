import argparse
import json
from pathlib import Path

from api_design_env.audit.packs import check_pack
from api_design_env.cli.options import add_json


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="a folder of YAML files")
    add_json(parser)


def run(arguments: argparse.Namespace) -> None:
    pack, mistakes = check_pack(arguments.folder)
    if arguments.json:
        listed = [mistake._asdict() | {"file": str(mistake.file)} for mistake in mistakes]
        read = {"problems": list(pack.problems), "domains": list(pack.domains)}
        print(json.dumps({**read, "mistakes": listed}, indent=2))
    else:
        for mistake in mistakes:
            print(mistake)
        read_counts = f"Problems: {len(pack.problems)}. Domains: {len(pack.domains)}."
        print(f"{read_counts} Mistakes: {len(mistakes)}.")
    if mistakes:
        raise SystemExit(1)
