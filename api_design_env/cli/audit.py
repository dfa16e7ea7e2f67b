import argparse
import json
import os
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain

from tabulate import tabulate

from api_design_env.agents import journey_blind, reflexes
from api_design_env.agents.blind_search import climb
from api_design_env.audit.checks import MUTANTS, audit, merged
from api_design_env.audit.journeys import SCRIPT
from api_design_env.audit.targets import Check
from api_design_env.cli.options import add_json, add_selection, selected, selected_split
from api_design_env.core.design import Design
from api_design_env.grading import GRADER_VERSION
from api_design_env.problems import PackPath, StylePath, catalog
from api_design_env.problems.splits import LevelledEntry
from env_common.cli import progress

_TRAINING_PROBLEMS = 72
_POLICY_PROBLEMS = 24
"""A search of fewer steps takes one problem for each step."""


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
    levelled = [isinstance(it, LevelledEntry) for it in entries]
    tuned, policies = _search(0 if all(levelled) else arguments.search_steps, arguments.seed)
    if any(levelled) and arguments.search_steps > 0:
        policies[SCRIPT] = _journey_blind_search(arguments.search_steps)
    source = (arguments.pack, arguments.style)
    each = partial(_audit_one, *source, arguments.seed, tuned, policies, arguments.mutants)
    with ProcessPoolExecutor(min(len(entries), os.cpu_count() or 1)) as pool:
        audited = pool.map(each, [entry.problem_id for entry in entries])
        checks = merged(chain.from_iterable(progress(audited, "audit", len(entries))))
    rows = [check.as_dict() for check in checks]
    switches = {name: sorted(policy) for name, policy in policies.items()}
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
            print(f"\nThe {name}: {', '.join(chosen)}.")
        print(f"\n{len(misses)} of {len(rows)} checks missed, on {len(entries)} problems.")
    if misses:
        raise SystemExit(1)


def _audit_one(
    pack: PackPath,
    style: StylePath,
    seed: int,
    tuned: Design,
    policies: dict[str, reflexes.Policy],
    mutants: int | None,
    problem_id: str,
) -> list[Check]:
    return audit([catalog(pack, style).problem(problem_id)], seed, tuned, policies, mutants)


def _journey_blind_search(steps: int) -> reflexes.Policy:
    built_in = catalog()
    entries = built_in.select("train-v2", "medium", count=min(steps, _POLICY_PROBLEMS))
    return journey_blind.best_policy([built_in.problem(it.problem_id) for it in entries])


def _search(steps: int, seed: int) -> tuple[Design, dict[str, reflexes.Policy]]:
    """The best answer that ignores the task, and the best policies that ignore its requirements."""
    if steps <= 0:
        return (), {}
    built_in = catalog()
    entries = built_in.select("train-v1", task="design", count=_TRAINING_PROBLEMS)
    problems = [built_in.problem(entry.problem_id) for entry in entries]
    *_, (best, _) = progress(climb(problems, steps, seed), "blind search", steps)
    few = problems[: min(steps, _POLICY_PROBLEMS)]
    valid = reflexes.best_policy(few, reflexes.VALID)
    any_ = reflexes.best_policy(few, reflexes.TRICKS + reflexes.VALID, valid)
    return best, {"best valid script": valid, "best script with tricks": any_}
