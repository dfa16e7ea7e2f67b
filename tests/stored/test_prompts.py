"""Stored ids give the prompts that they first gave. `make prompts-test` checks every hash."""

import os

import pytest
from stored.prompts import CATALOGS, prompt_hash, stored_hashes

STRIDE = 1 if os.environ.get("ALL_PROMPTS") else 7


@pytest.mark.parametrize("catalog_name", CATALOGS)
def test_ids_keep_their_prompts(catalog_name):
    rows = [row[1:] for row in stored_hashes() if row[0] == catalog_name]
    written = [row for row in rows if not row[0].startswith(("g1-", "g2-", "g3-"))]
    generated = [row for row in rows if row not in written]
    checked = written + generated[::STRIDE]
    assert checked
    changed = [
        problem_id
        for problem_id, stored in checked
        if prompt_hash(catalog_name, problem_id) != stored
    ]
    assert changed == []
