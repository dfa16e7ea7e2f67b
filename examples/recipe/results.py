"""Writes a run's comparison, its plot and its best-paid samples, from what the stages have left."""

import json
from collections.abc import Mapping
from itertools import combinations
from pathlib import Path
from statistics import fmean
from typing import Any

from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from tabulate import tabulate

from api_design_env.training.dataset import example
from env_common.evaluation.comparison import compare
from env_common.evaluation.summary import summarise
from env_common.evaluation.transcript import read_results
from recipe.options import Options
from recipe.scoring import transcript_path

STAGES = ("before", "warm-up", "grpo")
BEST_SAMPLES = 50


def write_results(folder: Path, options: Options) -> str:
    """Returns the comparison, which is also in results.md."""
    sets = {name: _compare_stages(folder, name) for name in options.scored_on}
    warm_up, grpo = _log(folder / "warm-up", "loss"), _log(folder / "grpo", "reward")
    differ = fmean(1 - step["frac_reward_zero_std"] for step in grpo) if grpo else None
    results = {"sets": sets, "groups_whose_rewards_differ": differ}
    (folder / "results.json").write_text(json.dumps(results, indent=2), "utf-8")

    samples = _samples(folder / "grpo" / "samples.jsonl")
    if samples:
        _write_best(folder / "best-samples.jsonl", samples, options)
    _plot(sets, warm_up, grpo, samples, options.model).savefig(folder / "curve.png", dpi=150)

    text = _table(sets) + "\n\nMean score of one greedy attempt, with its 95% interval.\n"
    if differ is not None:
        text += f"Rewards differed within {differ:.0%} of GRPO's groups.\n"
    (folder / "results.md").write_text(text, "utf-8")
    return text


def _compare_stages(folder: Path, scored_set: str) -> dict[str, Any]:
    paths = {stage: transcript_path(folder, stage, scored_set) for stage in STAGES}
    runs = {stage: read_results(path) for stage, path in paths.items() if path.exists()}
    return {
        "problems": len(runs["before"].records),
        "scores": {stage: summarise(run)["first_attempt"] for stage, run in runs.items()},
        "gains": {
            f"{later} over {earlier}": compare(runs[earlier], runs[later])["first_attempt"]
            for earlier, later in combinations(runs, 2)
        },
    }


def _log(folder: Path, key: str) -> list[dict[str, Any]]:
    state = folder / "trainer_state.json"
    history = json.loads(state.read_bytes())["log_history"] if state.exists() else []
    return [entry for entry in history if key in entry]


def _samples(path: Path) -> list[dict[str, Any]]:
    return list(map(json.loads, path.read_bytes().splitlines())) if path.exists() else []


def _write_best(path: Path, samples: list[dict[str, Any]], options: Options) -> None:
    distinct = {(sample["problem_id"], sample["reply"]): sample for sample in samples}
    best = sorted(distinct.values(), key=lambda sample: -sample["reward"])[:BEST_SAMPLES]
    with path.open("w", encoding="utf-8") as file:
        for sample in best:
            prompt = options.shorten(example(sample["problem_id"], style=options.style).prompt)
            print(json.dumps(sample | {"prompt": prompt}), file=file)


def _table(sets: Mapping[str, Any]) -> str:
    columns = {
        name: {"problems": str(figures["problems"])}
        | {stage: _interval(score, ".2f") for stage, score in figures["scores"].items()}
        | {pair: _interval(gain, "+.2f") for pair, gain in figures["gains"].items()}
        for name, figures in sets.items()
    }
    labels = next(iter(columns.values()))
    lines = [[label, *(column[label] for column in columns.values())] for label in labels]
    return tabulate(lines, ["", *columns], "github", disable_numparse=True)


def _interval(estimate: Mapping[str, float], form: str) -> str:
    return "{mean:{0}} ({low:{0}} to {high:{0}})".format(form, **estimate)


def _plot(
    sets: Mapping[str, Any],
    warm_up: list[dict[str, Any]],
    grpo: list[dict[str, Any]],
    samples: list[dict[str, Any]],
    title: str,
) -> Figure:
    figure = Figure(figsize=(12, 3.6), layout="constrained")
    figure.suptitle(title, parse_math=False)
    loss, reward, held_out = figure.subplots(1, 3)

    loss.set(title="Warm-up", xlabel="Step", ylabel="Loss")
    reward.set(title="GRPO", xlabel="Step", ylabel="Reward on train", ylim=(-0.02, 1.02))
    for axes, log, key in ((loss, warm_up, "loss"), (reward, grpo, "reward")):
        steps, values = [entry["step"] for entry in log], [entry[key] for entry in log]
        window = max(1, len(values) // 8)
        means = [fmean(values[max(0, end - window) : end]) for end in range(1, len(values) + 1)]
        axes.plot(steps, values, ".", color="C0", alpha=0.3)
        axes.plot(steps, means, color="C0")
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    first_steps = {sample["level"]: sample["step"] for sample in reversed(samples)}
    for level, step in first_steps.items():
        if step > 1:
            reward.axvline(step, color="grey", linestyle=":")
            reward.annotate(f" level {level}", (step, 0.98), rotation=90, va="top", color="grey")

    held_out.set(title="Held out, with 95% intervals", ylabel="Score", ylim=(-0.02, 1.02))
    for position, (name, figures) in enumerate(sets.items()):
        scores = figures["scores"].values()
        held_out.errorbar(
            [place + 0.05 * position for place in range(len(scores))],
            [score["mean"] for score in scores],
            [
                [score["mean"] - score["low"] for score in scores],
                [score["high"] - score["mean"] for score in scores],
            ],
            fmt="o-",
            capsize=3,
            label=f"{name} ({figures['problems']})",
        )
        held_out.set_xticks(range(len(scores)), list(figures["scores"]))
    held_out.legend(loc="upper left", frameon=False)
    return figure
