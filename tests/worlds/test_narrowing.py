"""Which inputs keep a list to the records that its story is about."""

import pytest
from support.designs import fields, rules
from support.worlds import DESK, desk, journey

from api_design_env import grade


@pytest.mark.parametrize(
    ("where", "query", "narrows"),
    [
        ("assignee_id == me", "assigned_to_me", True),
        ("assignee_id == me", "assignee_id", True),
        ("assignee_id == me", "mine", False),
        ("assignee_id == me", "created_by_me", False),
        ("author_id == me", "created_by_me", True),
        ("author_id == me", "assigned_to_me", False),
        ("status == 'open'", "status", True),
        ("status == 'open'", "only_open", True),
        ("status == 'open'", "only_closed", False),
        ("status == 'open'", "include_closed", False),
        ("status in ['draft', 'open']", "include_closed", True),
        ("status == 'open'", "sort=status", False),
        ("status == 'open'", "fields=title|status", False),
    ],
)
def test_an_input_must_ask_for_the_storys_records(tmp_path, where, query, narrows):
    story = journey([f"list; shows title; where {where}; when few"], holds="")
    desk(tmp_path, story, DESK.replace("owner:", "assignee:"))
    tickets = {"method": "GET", "path": "/tickets", "description": "Lists", "roles": ["member"]}
    tickets |= {"query_params": [query], "response_body": [fields("id title status")]}
    tickets |= {"access": {"member": "team_id == me.team_id"}}
    report = grade([tickets], "g3-desk-v1-journey-2", pack=tmp_path)
    assert rules(report) == (set() if narrows else {"narrowed-by-the-server"})
