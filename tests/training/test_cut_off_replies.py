"""A cut never earns marks for a draft, and a cut-off repeat never costs a whole answer any."""

import json
import re

import pytest
import yaml
from support.drafts import CUT, SPECIAL_TOKENS, cases

import sql_agent_env
from api_design_env import grade, reference_design
from api_design_env.env.prompt import design_text
from api_design_env.problems import catalog
from api_design_env.training import verl
from api_design_env.training.reward import score_completion
from api_design_env.training.trl import design_reward
from sql_agent_env.training import verl as sql_verl
from sql_agent_env.training.trl import sql_reward

TODO, SELECT = "todo_crud", "simple_select"
WHOLE = reference_design(TODO)
DESIGN, QUERY = design_text(WHOLE), sql_agent_env.gold_query(SELECT).strip().rstrip(";")
END = "<|end|>"


class CharacterTokenizer:
    """A token for each character, and negative ids for special tokens."""

    special = (*SPECIAL_TOKENS, END)
    all_special_ids = (-len(special),)

    def encode(self, text):
        tokens = re.findall("|".join([*map(re.escape, self.special), "."]), text, re.DOTALL)
        return [~self.special.index(token) if token[1:] else ord(token) for token in tokens]

    def decode(self, token_ids, skip_special_tokens):
        kept = (number for number in token_ids if number >= 0 or not skip_special_tokens)
        return "".join(chr(number) if number >= 0 else self.special[~number] for number in kept)


def paid(reward, task_id, reply, opening=""):
    tokenizer = CharacterTokenizer()
    token_ids = tokenizer.encode(reply.partition(CUT)[0])
    given = {"prompts": [f"Task{opening}"], "completion_ids": [token_ids], "tokenizer": tokenizer}
    return reward([tokenizer.decode(token_ids, True)], [task_id], **given)[0]


@pytest.mark.parametrize(
    ("reward", "task_id", "answer"),
    [(design_reward, TODO, DESIGN), (sql_reward, SELECT, f"```sql\n{QUERY}\n```")],
    ids=["design", "sql"],
)
def test_token_ids_show_the_reasoning_and_the_limit(reward, task_id, answer):
    for opening, reply, due in cases(answer):
        assert paid(reward, task_id, reply + END, opening) == due, (opening, reply)


def test_a_stop_string_is_not_the_token_limit():
    assert paid(sql_reward, SELECT, f"It is simple. <solution>{QUERY}</solution>") == 1


def test_a_reply_at_the_limit_is_paid_where_its_reasoning_was_parsed_out():
    message = {"role": "assistant", "content": f"Here: {DESIGN} It"}
    assert score_completion([message], TODO, cut_off=True)["score"] == 0
    assert score_completion([message | {"reasoning": "Easy."}], TODO, cut_off=True)["score"] == 1


@pytest.mark.parametrize(("module", "task_id"), [(verl, TODO), (sql_verl, SELECT)])
def test_verls_default_manager_is_refused(module, task_id):
    with pytest.raises(ValueError, match=r"reward\.reward_manager\.name=RewardManager"):
        module.compute_score("", "", task_id, {"num_turns": 2, "rollout_reward_scores": {}})


@pytest.mark.parametrize(
    "answer",
    [
        f"{DESIGN}\n",
        f"```json\n{DESIGN}\n```\n",
        f"```yaml\n{yaml.safe_dump(json.loads(DESIGN))}```\n",
        f"<answer>{DESIGN}</answer>",
        "".join(f"{json.dumps(endpoint)}\n" for endpoint in WHOLE),
        f"## Reads\n{design_text(WHOLE[:2])}\n## Writes\n{design_text(WHOLE[2:])}\n",
    ],
    ids=["bare", "fenced", "yaml", "tagged", "lines", "parts"],
)
def test_a_design_keeps_its_score_when_its_repeat_is_cut_off(answer):
    for end in range(0, len(answer), 37):
        assert grade(answer * 2 + answer[:end], TODO).total == 1, answer[:end]


def test_a_cut_off_revision_is_no_repeat():
    revised = design_text([WHOLE[0] | {"path": "/tasks"}, *WHOLE[1:]])
    assert grade(f"{DESIGN}\n{revised[:-150]}", TODO) == grade(revised[:-150], TODO)


@pytest.mark.parametrize(
    "answer", [f"```sql\n{QUERY}\n```\n", f"<solution>{QUERY}</solution>\n", f"{QUERY};\n"]
)
def test_a_query_keeps_its_score_when_its_repeat_is_cut_off(answer):
    for end in range(answer.index(QUERY) + len(QUERY)):
        assert sql_agent_env.grade(answer + answer[:end], SELECT).total == 1, answer[:end]


def test_a_query_that_is_shortened_on_purpose_is_no_repeat():
    draft = f"```sql\n{QUERY} LIMIT 1\n```\nWithout the limit:\n"
    for final in f"```sql\n{QUERY}\n```", f"<solution>{QUERY}":
        assert sql_agent_env.grade(draft + final, SELECT).total == 1


@pytest.mark.parametrize("split", ["train", "train-v1"])
def test_a_cut_off_copy_of_a_draft_earns_nothing(split):
    for entry in catalog().select(split, task="repair", count=4):
        problem = catalog().problem(entry.problem_id)
        copy = design_text(endpoint.as_dict() for endpoint in problem.existing_design)
        for line_end in re.finditer(",\n", copy):
            assert grade(copy[: line_end.end() + 9], problem.id).total == 0
        mended = design_text(reference_design(problem.id))
        assert grade(f"{mended}\n{mended[:-40]}", problem.id).total == 1
