"""Hashes of what each release showed an agent, for every kind of problem id.

`python prompts.py 2`, with release 2 first on the import path, writes that release's file, and
`python prompts.py 3` the worlds'. If a hash changes, undo the change: ids must keep their meaning.
"""

import hashlib
import json
import random
import re
import sys
from itertools import product
from pathlib import Path

from api_design_env.problems import catalog
from api_design_env.problems.splits import TEST_DOMAINS, TRAIN_DOMAINS, VALIDATION_DOMAINS

STORED = Path(__file__).parent
HASHES = {release: STORED / f"release_{release}" / "prompt_hashes.txt" for release in "23"}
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
    added = r"\n- Where a role may reach only some records.*"
    brief = problem.brief if problem_id.startswith("g3-") else re.sub(added, "", problem.brief)
    shown = json.dumps([brief, problem.constraints, existing])
    return hashlib.sha256(shown.encode()).hexdigest()[:8]


def stored_hashes():
    """Each line's catalog, problem id and hash."""
    return [
        tuple(line.split()) for file in HASHES.values() for line in file.read_text().splitlines()
    ]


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


def _world_ids():
    for split in ("train-v3", "validation-v3", "test-v3"):
        worlds = catalog().splits[split].domains
        yield from _generated_ids("g3", worlds, ("l1", "l4", "l7", "l10"), lambda: [0])


if __name__ == "__main__":
    rows = {
        "2": ((name, problem_id) for name in CATALOGS for problem_id in _ids(name)),
        "3": (("plain", problem_id) for problem_id in _world_ids()),
    }[sys.argv[1]]
    lines = (f"{' '.join(row)} {prompt_hash(*row)}\n" for row in rows)
    HASHES[sys.argv[1]].write_text("".join(lines))
