import argparse
import json

from tabulate import tabulate

from api_design_env.agents.blind_search import climb
from api_design_env.audit.checks import audit
from api_design_env.cli.options import add_json, add_selection, selected, selected_split
from api_design_env.design import Design
from api_design_env.grading import GRADER_VERSION
from api_design_env.problems import catalog
from env_common.cli import progress

_TRAINING_PROBLEMS = 72


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_selection(parser)
    add_json(parser)
    parser.add_argument("--seed", type=int, default=0, help="of the variations and the search")
    parser.add_argument(
        "--search-steps",
        type=int,
        default=200,
        help="spent tuning one task-blind answer on train; 0 skips it (default 200)",
    )


def run(arguments: argparse.Namespace) -> None:
    entries = selected(arguments)
    problems = catalog(arguments.pack)
    tuned = _tune(arguments.search_steps, arguments.seed) if arguments.search_steps > 0 else ()
    audited = (problems.problem(entry.problem_id) for entry in progress(entries, "audit"))
    rows = [check.as_dict() for check in audit(audited, arguments.seed, tuned)]
    misses = [row for row in rows if not row["passed"]]
    if arguments.json:
        subject = {"split": selected_split(arguments), "problems": len(entries)}
        outcome = {"grader_version": GRADER_VERSION, "passed": not misses, "checks": rows}
        print(json.dumps(subject | outcome, indent=2))
    else:
        columns = ("group", "check", "cases", "mean", "worst", "target")
        table = [
            [*map(row.get, columns), "ok" if row["passed"] else f"MISS on {row['worst_problem']}"]
            for row in rows
        ]
        print(tabulate(table, [*columns, "result"], tablefmt="github", floatfmt=".3f"))
        print(f"\n{len(misses)} of {len(rows)} checks missed, on {len(entries)} problems.")
    if misses:
        raise SystemExit(1)


def _tune(steps: int, seed: int) -> Design:
    built_in = catalog()
    entries = built_in.select("train", task="design", count=_TRAINING_PROBLEMS)
    problems = [built_in.problem(entry.problem_id) for entry in entries]
    *_, (best, _) = progress(climb(problems, steps, seed), "blind search", steps)
    return best
