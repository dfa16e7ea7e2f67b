import argparse
import json
import os
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain

from tabulate import tabulate

from api_design_env.audit.checks import MUTANTS, audit, merged
from api_design_env.audit.targets import AuditCheck
from api_design_env.audit.tuning import Tuning, tune
from api_design_env.cli.options import add_json, add_selection, selected, selected_split
from api_design_env.grading import GRADER_VERSION
from api_design_env.problems import PackPath, StylePath, catalog
from api_design_env.problems.splits import LevelledEntry
from env_common.cli import progress


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_selection(parser, split="test")
    add_json(parser)
    parser.add_argument("--seed", type=int, default=0, help="of the variations and the search")
    parser.add_argument(
        "--search-steps",
        type=int,
        default=200,
        help="spent tuning a blind answer and scripts on train; 0 skips the policies (default 200)",
    )
    parser.add_argument(
        "--mutants",
        type=lambda text: None if text == "all" else int(text),
        default=MUTANTS,
        metavar="N",
        help=f"drawn for each problem, or all (default {MUTANTS})",
    )


def run(arguments: argparse.Namespace) -> None:
    entries = selected(arguments)
    has_journeys = [isinstance(entry, LevelledEntry) for entry in entries]
    tuning = tune(arguments.search_steps, arguments.seed, not all(has_journeys), any(has_journeys))
    source = (arguments.pack, arguments.style)
    each = partial(_audit_one, *source, arguments.seed, tuning, arguments.mutants)
    with ProcessPoolExecutor(min(len(entries), os.cpu_count() or 1)) as pool:
        audited = pool.map(each, [entry.problem_id for entry in entries])
        checks = merged(chain.from_iterable(progress(audited, "audit", len(entries))))
    rows = [check.as_dict() for check in checks]
    switches = {name: sorted(policy) for name, policy in tuning.policies.items()}
    misses = [row for row in rows if not row["passed"]]
    if arguments.json:
        subject = {"split": selected_split(arguments), "problems": len(entries)}
        outcome = {"grader_version": GRADER_VERSION, "passed": not misses, "checks": rows}
        print(json.dumps(subject | outcome | {"policies": switches}, indent=2))
    else:
        columns = ("group", "check", "cases", "mean", "solved", "worst", "target")
        table = [
            [*map(row.get, columns), "ok" if row["passed"] else f"MISS on {row['worst_problem']}"]
            for row in rows
        ]
        print(tabulate(table, [*columns, "result"], tablefmt="github", floatfmt=".3f"))
        for name, chosen in switches.items():
            print(f"\n{name.capitalize()}: {', '.join(chosen)}.")
        print(f"\n{len(misses)} of {len(rows)} checks missed, on {len(entries)} problems.")
    if misses:
        raise SystemExit(1)


def _audit_one(
    pack: PackPath,
    style: StylePath,
    seed: int,
    tuning: Tuning,
    mutants: int | None,
    problem_id: str,
) -> list[AuditCheck]:
    return audit([catalog(pack, style).problem(problem_id)], seed, tuning, mutants)
