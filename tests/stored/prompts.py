"""Hashes of what release 2 showed an agent, for every kind of problem id.

To write the file again, run this module with release 2 first on the import path. If a hash changes,
undo the change: stored ids must keep their meaning.
"""

import hashlib
import json
import random
import re
from itertools import product
from pathlib import Path

from api_design_env.problems import catalog
from api_design_env.problems.splits import TEST_DOMAINS, TRAIN_DOMAINS, VALIDATION_DOMAINS

STORED = Path(__file__).parent
HASHES = STORED / "release_2" / "prompt_hashes.txt"
CATALOGS = {
    "plain": {},
    "styled": {"style": STORED / "release_2" / "style.yaml"},
    "pack-1": {"pack": STORED / "release_1" / "pack"},
    "pack-2": {"pack": STORED / "release_2" / "pack"},
}


def prompt_hash(catalog_name, problem_id):
    problem = catalog(**CATALOGS[catalog_name]).problem(problem_id)
    existing = [endpoint.as_dict() for endpoint in problem.existing_design]
    # Four curated problems gained this ground rule, for the rules that their prose states.
    brief = re.sub(r"\n- Where a role may reach only some records.*", "", problem.brief)
    shown = json.dumps([brief, problem.constraints, existing])
    return hashlib.sha256(shown.encode()).hexdigest()[:8]


def stored_hashes():
    """Each line's catalog, problem id and hash."""
    return [tuple(line.split()) for line in HASHES.read_text().splitlines()]


def _generated_ids(generator, domains, sizes, seeds):
    for domain, size, task in product(domains, sizes, ("design", "repair", "extend")):
        for seed in seeds():
            yield f"{generator}-{domain}-{size}-{task}-{seed}"


def _ids(catalog_name):
    rng, splits = random.Random(catalog_name), catalog(**CATALOGS[catalog_name]).splits
    tiers, levels = ("easy", "medium", "hard"), [f"l{level}" for level in range(1, 11)]
    if "pack" in splits:
        yield from (entry.problem_id for entry in catalog(**CATALOGS[catalog_name]).select("pack"))
        own_domains = splits["pack_generated"].domains if "pack_generated" in splits else ()
        yield from _generated_ids("g1", own_domains, tiers, lambda: range(3))
        return

    def seeds():
        return [rng.randrange(5_000)] if catalog_name == "styled" else [0, rng.randrange(10**9)]

    for name in ("curated", "curated-v2"):
        yield from (splits[name][index].problem_id for index in range(len(splits[name])))
    domains = sorted((*TRAIN_DOMAINS, *VALIDATION_DOMAINS, *TEST_DOMAINS))
    yield from _generated_ids("g1", domains, tiers, seeds)
    yield from _generated_ids("g2", domains, levels, seeds)


if __name__ == "__main__":
    rows = ((name, problem_id) for name in CATALOGS for problem_id in _ids(name))
    HASHES.write_text("".join(f"{' '.join(row)} {prompt_hash(*row)}\n" for row in rows))
