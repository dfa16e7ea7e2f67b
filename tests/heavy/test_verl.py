"""Our reward manager, loaded by the real verl from the documented settings: `make verl-test`."""

import asyncio
import json
import re
from pathlib import Path

import numpy
import pytest
import torch
import verl.trainer
from hydra import compose, initialize_config_dir
from support.drafts import CUT, SPECIAL_TOKENS, cases
from transformers import AutoTokenizer
from verl import DataProto
from verl.trainer.ppo.reward import load_reward_manager

import sql_agent_env.cli
from api_design_env import cli

DOCS = (Path(__file__).parents[2] / "docs" / "training.md").read_text()
SETTINGS = re.findall(r"^ +((?:data|reward)\.\S+=\S+)", DOCS, re.MULTILINE)
TOKENIZER = AutoTokenizer.from_pretrained("HuggingFaceTB/SmolLM2-135M-Instruct")
TOKENIZER.add_tokens(SPECIAL_TOKENS, special_tokens=True)


def first_row(main, capsys):
    main(["dataset", "--layout", "verl", "--count", "1", "--answers"])
    return json.loads(capsys.readouterr().out)


def reward(row, reply, opening="", settings=(), padding=0):
    """Build the batch as verl's agent loop does, and score it."""
    prompt = TOKENIZER.apply_chat_template(
        row["prompt"], add_generation_prompt=True, tokenize=False
    )
    reply_ids = TOKENIZER.encode((reply + TOKENIZER.eos_token).partition(CUT)[0])
    function = f"reward.custom_reward_function.path=pkg://{row['data_source']}.training.verl"
    limit = [f"data.max_response_length={len(reply_ids)}"] if CUT in reply else []
    with initialize_config_dir(
        str(Path(verl.trainer.__file__).parent / "config"), version_base=None
    ):
        config = compose("ppo_trainer", [*SETTINGS, function, *limit, *settings])
    prompt_ids = TOKENIZER.encode(prompt + opening)[-config.data.max_prompt_length :]
    pad = [0] * padding
    tensors = {
        "prompts": pad + prompt_ids,
        "responses": reply_ids + pad,
        "attention_mask": pad + [1] * (len(prompt_ids) + len(reply_ids)) + pad,
    }
    columns = {name: row[name] for name in ("data_source", "reward_model", "extra_info")}
    batch = DataProto.from_dict(
        {name: torch.tensor([ids]) for name, ids in tensors.items()},
        {
            name: numpy.array([value])
            for name, value in (columns | {"raw_prompt": row["prompt"]}).items()
        },
    )

    async def score():
        manager = load_reward_manager(config, TOKENIZER, reward_router_address=None)
        return await manager.run_single(batch)

    return asyncio.run(score())["reward_score"]


@pytest.mark.parametrize(("main", "padding"), [(cli.main, 0), (sql_agent_env.cli.main, 5)])
def test_no_draft_is_paid(main, padding, capsys):
    row = first_row(main, capsys)
    for opening, reply, due in cases(row["messages"][1]["content"]):
        assert reward(row, reply, opening, padding=padding) == due, (opening, reply)


def test_a_clipped_prompt_is_an_error_and_one_that_just_fits_is_not(capsys):
    row = first_row(cli.main, capsys)
    answer = row["messages"][1]["content"]
    length = len(TOKENIZER.apply_chat_template(row["prompt"], add_generation_prompt=True).input_ids)
    assert reward(row, answer, settings=[f"data.max_prompt_length={length}"]) == 1
    with pytest.raises(ValueError, match="cut the start off"):
        reward(row, answer, settings=[f"data.max_prompt_length={length - 50}"])


def test_verls_default_manager_is_refused(capsys):
    default = ["reward.reward_manager.source=register", "reward.reward_manager.name=naive"]
    with pytest.raises(ValueError, match="Add these settings"):
        reward(first_row(cli.main, capsys), "", settings=default)
