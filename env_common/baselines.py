"""The table of baseline scores."""

import json
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

from tabulate import tabulate

TIERS = ("easy", "medium", "hard")
Scores = Sequence[tuple[str, float]]
"""Each episode's tier and score."""


def summarise(scores: Scores) -> dict[str, Any]:
    values = [score for _, score in scores]
    by_tier = {tier: [score for of, score in scores if of == tier] for tier in TIERS}
    return {
        "mean_score": round(fmean(values), 4),
        "min_score": min(values),
        "max_score": max(values),
        "by_difficulty": {tier: round(fmean(of), 4) for tier, of in by_tier.items() if of},
    }


def baseline_report(scores: Mapping[str, Scores], as_json: bool = False) -> str:
    summaries = {agent: summarise(of_agent) for agent, of_agent in scores.items()}
    if as_json:
        return json.dumps(summaries, indent=2)
    rows = [
        {
            "agent": agent,
            **{name: summary[f"{name}_score"] for name in ("mean", "min", "max")},
            **summary["by_difficulty"],
        }
        for agent, summary in summaries.items()
    ]
    return tabulate(rows, "keys", tablefmt="github", floatfmt=".3f")
