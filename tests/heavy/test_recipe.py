"""examples/train_grpo.py from end to end, at a tiny size: `make train-smoke`.

It shows that the recipe runs and resumes, not that a model learns.
"""

import json
import subprocess
import sys
import time
from pathlib import Path

import pytest
from transformers import AutoTokenizer, LlamaConfig, LlamaForCausalLM

from api_design_env import cli, grade
from api_design_env.grading import WEIGHTS

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
EXAMPLE = Path(__file__).parents[2] / "examples" / "train_grpo.py"
TINY = """--scored_on test:1:design --scored_count 2 --scored_length 0.05 --warm_up 8
    --max_steps 8 --save_steps 2 --weight_decay 0.5
    --max_completion_length 12 --num_generations 2 --gradient_accumulation_steps 1 --count 8"""


def recipe(folder, *flags):
    return [sys.executable, EXAMPLE, "--preset", "cpu", "--output_dir", folder, *flags]


def lines(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    """The flags for a run of a random model with one small layer."""
    folder = tmp_path_factory.mktemp("model")
    tokenizer = AutoTokenizer.from_pretrained(MODEL)
    sizes = {"hidden_size": 8, "intermediate_size": 8, "num_attention_heads": 1}
    config = LlamaConfig(vocab_size=len(tokenizer), num_hidden_layers=1, **sizes)
    LlamaForCausalLM(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return ["--model", folder, *TINY.split()]


@pytest.fixture(scope="module")
def whole(tmp_path_factory, tiny):
    folder = tmp_path_factory.mktemp("whole")
    subprocess.run(recipe(folder, *tiny), check=True)
    return folder


def kill_when(path, command):
    with subprocess.Popen(command) as process:
        while not path.exists():
            assert process.poll() is None
            time.sleep(0.005)
        process.kill()


def test_a_run_that_is_killed_in_each_stage_ends_as_a_whole_one(tmp_path, tiny, whole):
    command = recipe(tmp_path, *tiny)
    # These come while a checkpoint is being written, so the one before it must be used.
    kill_when(tmp_path / "warm-up" / "checkpoint-6", command)
    assert not (tmp_path / "warm-up" / "model").exists()
    kill_when(tmp_path / "grpo" / "checkpoint-6", command)
    assert not (tmp_path / "grpo" / "model").exists()
    last = subprocess.run(command, check=True, capture_output=True, text=True)
    assert last.stdout.count("'reward':") <= 4 and "'mean_token_accuracy'" not in last.stdout
    for name in ("grpo/model/model.safetensors", "grpo/samples.jsonl", "results.json"):
        assert (tmp_path / name).read_bytes() == (whole / name).read_bytes(), name


def test_it_writes_a_plot_and_transcripts_that_report_compares(whole, capsys):
    assert (whole / "curve.png").read_bytes().startswith(b"\x89PNG")
    assert "grpo over warm-up" in (whole / "results.md").read_text()
    before, after = (whole / stage / "scores_test_1_design.jsonl" for stage in ("before", "grpo"))
    cli.main(["report", str(before), str(after), "--json"])
    (comparison,) = json.loads(capsys.readouterr().out)["comparisons"]
    gains = json.loads((whole / "results.json").read_text())["sets"]["test:1:design"]["gains"]
    assert comparison["first_attempt"] == gains["grpo over before"]
    assert "JSON array" in lines(before)[0]["prompt"]
    assert lines(after)[0]["prompt"].startswith("Task:")


def test_other_settings_resume_nothing(whole, tiny):
    ending = subprocess.run(recipe(whole, *tiny, "--warm_up", "9"), capture_output=True, text=True)
    assert ending.returncode == 1 and "warm_up was 8 and is now 9" in ending.stderr


def test_the_presets_own_model_goes_through_every_stage(tmp_path):
    sizes = ("--scored_count", "1", "--warm_up", "2", "--max_steps", "1")
    subprocess.run(recipe(tmp_path, *TINY.split(), *sizes), check=True)
    history = json.loads((tmp_path / "grpo" / "trainer_state.json").read_text())["log_history"]
    assert all(f"design/{dimension}" in history[0] for dimension in WEIGHTS)
    best = lines(tmp_path / "best-samples.jsonl")[0]
    assert best["reward"] == grade(best["reply"], best["problem_id"]).total


def test_skipping_the_warm_up_needs_no_other_flag(tmp_path):
    flags = ["--warm_up", "0", "--max_steps", "0", "--scored_count", "1", "--scored_length", "0.05"]
    ending = subprocess.run(recipe(tmp_path, *flags), capture_output=True, text=True)
    assert ending.returncode == 0, ending.stderr
    assert (tmp_path / "results.md").exists() and not (tmp_path / "warm-up").exists()
