"""Real TRL trainers on the CPU: `make train-smoke`. It shows a working signal, not learning."""

import json
import math
from functools import partial

import pytest
import torch
from datasets import Dataset, List, Value, load_dataset
from support.drafts import CUT, SPECIAL_TOKENS, cases
from transformers import AutoTokenizer, LlamaConfig, LlamaForCausalLM
from trl import GRPOConfig, GRPOTrainer, SFTConfig, SFTTrainer
from trl.chat_template_utils import qwen2_5_chat_template

import sql_agent_env.cli
from api_design_env import cli, grade, reference_design
from api_design_env.env.prompt import design_text
from api_design_env.grading import WEIGHTS
from api_design_env.training import trl as adapters
from api_design_env.training.curriculum import Curriculum
from api_design_env.training.dataset import rows
from env_common.training.chat import assistant
from sql_agent_env import gold_query
from sql_agent_env.training.trl import sql_reward

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
WARM_UP_STEPS = 24
GRPO_STEPS = 2
STEP_LINE = "step {step}: reward {reward:.3f} ± {reward_std:.3f}, gradient norm {grad_norm:.2f}"


def load(main, path, *flags):
    main(["dataset", "--output", str(path), *flags])
    kind = "parquet" if path.suffix == ".parquet" else "json"
    return load_dataset(kind, data_files=str(path), cache_dir=path.parent / "cache")["train"]


def test_both_layouts_load_with_plain_columns(tmp_path):
    text, number = Value("string"), Value("int64")
    chat = List({"role": text, "content": text})
    labels = {
        "problem_id": text,
        "difficulty": text,
        "task": text,
        "level": text,
        "fingerprint": text,
        "format_version": number,
    }
    flags = ("--count", "27", "--answers")
    for_trl = load(cli.main, tmp_path / "trl.jsonl", *flags)
    assert for_trl.features == {"prompt": chat, "completion": chat, **labels}
    assert for_trl.to_list() == rows("train", 27, answers=True)
    assert load(cli.main, tmp_path / "trl.parquet", *flags).to_list() == for_trl.to_list()
    assert load(cli.main, tmp_path / "verl.jsonl", *flags, "--layout", "verl").features == {
        "data_source": text,
        "prompt": chat,
        "messages": chat,
        "reward_model": {"style": text, "ground_truth": text},
        "extra_info": {"index": number, **labels},
    }


def warm_up_rows():
    """Short answers in one style, to other problems than GRPO then gets.

    A few steps on the dataset's varied styles leave so small a model writing no valid JSON.
    """
    plain = [
        row | {"completion": [assistant(design_text(reference_design(row["problem_id"])))]}
        for row in rows("train-v1", 96, difficulty="easy", task="design")[GRPO_STEPS:]
    ]
    return sorted(plain, key=lambda row: len(row["completion"][0]["content"]))[:WARM_UP_STEPS]


def test_grpo_gets_a_gradient_after_a_short_warm_up(tmp_path):
    config = SFTConfig(
        output_dir=tmp_path / "warm",
        max_steps=WARM_UP_STEPS,
        per_device_train_batch_size=1,
        learning_rate=2e-4,
        use_cache=True,
        gradient_checkpointing=False,
        save_strategy="no",
        use_cpu=True,
        bf16=False,
    )
    warm_up = SFTTrainer(MODEL, config, train_dataset=Dataset.from_list(warm_up_rows()))
    warm_up.train()
    warm_up.save_model()

    config = GRPOConfig(
        output_dir=tmp_path / "grpo",
        max_steps=GRPO_STEPS,
        num_generations=4,
        per_device_train_batch_size=4,
        max_completion_length=256,
        temperature=0.7,
        logging_steps=1,
        gradient_checkpointing=False,
        save_strategy="no",
        use_cpu=True,
        bf16=False,
    )
    problems = Dataset.from_list(rows("train-v1", GRPO_STEPS, difficulty="easy", task="design"))
    trainer = GRPOTrainer(str(tmp_path / "warm"), adapters.design_reward, config, problems)
    trainer.train()

    steps = trainer.state.log_history[:-1]  # The last is a summary.
    for step in steps:
        print(STEP_LINE.format_map(step))
    assert len(steps) == GRPO_STEPS
    assert all(f"design/{dimension}" in step for step in steps for dimension in WEIGHTS)
    # A step is one group, so its spread is the spread within a group.
    assert any(step["reward_std"] > 0 and 0 < step["grad_norm"] < math.inf for step in steps)


def scripted_step(tmp_path, dataset, turns, steps=1, opening="", **reward):
    """Steps of the real trainer on a tiny model, whose generations are `turns`.

    A text that ends with CUT has no end token, as at the token limit.
    """
    tokenizer = AutoTokenizer.from_pretrained(MODEL)
    tokenizer.add_tokens(SPECIAL_TOKENS, special_tokens=True)
    tokenizer.chat_template = qwen2_5_chat_template  # SmolLM2's own has no tools.
    if opening:
        tokenizer.chat_template += f"{{{{ {opening!r} }}}}"
    sizes = {
        "num_hidden_layers": 1,
        "hidden_size": 8,
        "intermediate_size": 8,
        "num_attention_heads": 1,
    }
    model = LlamaForCausalLM(
        LlamaConfig(vocab_size=len(tokenizer), max_position_embeddings=8192, **sizes)
    )
    script = iter(turns)

    def generate(input_ids, **_):
        texts = [(text + tokenizer.eos_token).partition(CUT)[0] for text in next(script)]
        replies = tokenizer(texts).input_ids
        width = max(map(len, replies))
        (newline,) = tokenizer.encode("\n")
        for ids in replies:
            # Only a finished reply is padded. One that hits the limit goes on to the last column.
            filler = tokenizer.pad_token_id if ids[-1] == tokenizer.eos_token_id else newline
            ids += [filler] * (width - len(ids))
        return torch.cat([input_ids, torch.tensor(replies)], dim=1)

    model.generate = generate
    config = GRPOConfig(
        output_dir=tmp_path,
        max_steps=steps,
        num_generations=len(turns[0]),
        per_device_train_batch_size=len(turns[0]),
        max_completion_length=4096,
        logging_steps=1,
        save_strategy="no",
        use_cpu=True,
        bf16=False,
    )
    trainer = GRPOTrainer(
        model, args=config, train_dataset=dataset, processing_class=tokenizer, **reward
    )
    trainer.train()
    return trainer


def call(endpoints):
    function = {"name": "submit_design", "arguments": {"endpoints": endpoints}}
    return f"<tool_call>\n{json.dumps(function)}\n</tool_call>"


@pytest.fixture
def one_problem():
    (row,) = rows("curated", 1)
    return Dataset.from_list([row]), row["problem_id"], reference_design(row["problem_id"])


def test_episodes_run_through_the_trainers_tool_loop(tmp_path, one_problem):
    dataset, problem_id, whole = one_problem
    part = grade(whole[:2], problem_id).total
    turns = [
        [call(whole), call(whole[:2]), json.dumps(whole)],
        [call(whole), call(whole)],
        ["."] * 2,
    ]
    trainer = scripted_step(tmp_path, dataset, turns, environment_factory=adapters.DesignEpisode)
    assert [tool.__name__ for tool in trainer.tools] == [
        "read_endpoints",
        "read_task",
        "search_api",
        "submit_design",
    ]
    rewards = [1, part + 0.9 * (1 - part), 0]
    assert [episode.get_reward() for episode in trainer.environments] == pytest.approx(rewards)
    logged = trainer.state.log_history[0]
    assert logged["reward"] == pytest.approx(sum(rewards) / 3)
    assert logged["tools/failure_frequency"] == 0


def test_a_fault_in_the_tool_stops_the_trainer(tmp_path, one_problem, monkeypatch):
    dataset, _, whole = one_problem
    monkeypatch.setattr("api_design_env.env.tools.grade_submission", lambda *_, **__: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        turns = [[call(whole), "."], ["."]]
        scripted_step(tmp_path, dataset, turns, environment_factory=adapters.DesignEpisode)


def test_the_curriculum_rises_with_the_reward_and_is_found_again(tmp_path):
    rewards, met = iter([1, 0, 1, 1, 1, 1, 0, 0]), []

    def reward(completions, problem_id, level, **_):
        assert len(set(problem_id)) == 1
        met.append(int(level[0]))
        return [next(rewards)] * len(completions)

    curriculum = Curriculum("1-3", window=2, count=8)
    given = {"steps": 8, "reward_funcs": reward, "callbacks": [curriculum]}
    trainer = scripted_step(tmp_path, curriculum.dataset, [["a", "b"]] * 8, **given)
    assert met == [1, 1, 1, 1, 1, 2, 2, 3]  # The trainer reads one batch ahead.
    (tmp_path / "style.yaml").write_text("prefix: /shop/v3")
    resumed = Curriculum("1-3", window=2, count=8, style=tmp_path / "style.yaml")
    resumed.on_train_begin(trainer.args, trainer.state, None)
    assert resumed.dataset[0]["level"] == "3"
    assert "/shop/v3" in resumed.dataset[0]["prompt"][0]["content"]


class Checked(Exception):
    """Ends a step before its slow part, the gradient."""


def checked(due, reward, **from_trainer):
    assert dict(zip(due, reward(**from_trainer), strict=False)) == due
    raise Checked


@pytest.mark.parametrize(
    ("main", "reward"), [(cli.main, adapters.design_reward), (sql_agent_env.cli.main, sql_reward)]
)
def test_no_draft_is_paid_and_no_option_is_needed(tmp_path, main, reward):
    flags = ("--count", "1", "--difficulty", "easy", "--answers")
    dataset = load(main, tmp_path / "rows.jsonl", *flags)
    scripted = list(cases(dataset[0]["completion"][0]["content"]))
    for template_end in {opening for opening, _, _ in scripted}:
        due = {reply: score for opening, reply, score in scripted if opening == template_end}
        given = {"opening": template_end, "reward_funcs": partial(checked, due, reward)}
        with pytest.raises(Checked):
            scripted_step(tmp_path, dataset, [[*due, "."]], **given)


def test_the_estimate_of_a_prompt_is_never_below_its_tokens(tmp_path, capsys):
    def longest(*flags):
        cli.main(["dataset", "--count", "30", *flags])
        return int(capsys.readouterr().err.split()[-2])

    exact = longest("--tokenizer", MODEL)
    assert exact < longest() < 1.25 * exact
    assert len(rows(count=30, tokenizer=MODEL, max_prompt_tokens=exact)) == 30
    assert len(rows(count=30, tokenizer=MODEL, max_prompt_tokens=exact - 1)) == 29


def test_the_sql_reward_runs_in_the_trainer(tmp_path):
    dataset = load(sql_agent_env.cli.main, tmp_path / "sql.jsonl", "--count", "1")
    turns = [[gold_query(dataset[0]["task_id"]), "SELECT nothing"]]
    logged = scripted_step(tmp_path, dataset, turns, reward_funcs=sql_reward).state.log_history[0]
    assert (logged["reward"], logged["sql/ran"]) == (0.5, 0.5)
