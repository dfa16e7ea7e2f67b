"""The recipe's flags, and its presets."""

import argparse
import re
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import torch
from transformers import HfArgumentParser
from trl import GRPOConfig

from api_design_env.grading import GRADER_VERSION
from api_design_env.training.dataset import DEFAULT_COUNT
from api_design_env.training.selection import select
from env_common.errors import CallerError
from recipe.resuming import check_settings

_FIXED_INSTRUCTIONS = re.compile(r"\A.*?(?=^Task:$)|^Ground rules:$.*?\n\n", re.S | re.M)
_EVERY_PRESET = {"logging_steps": 1, "save_total_limit": 2, "report_to": "none"}
PRESETS: dict[str, dict[str, Any]] = {
    "gpu": {
        "model": "Qwen/Qwen2.5-1.5B-Instruct",
        "scored_on": ["test:1", "test:2-4", "curated-v2:1-3"],
        "scored_count": 120,
        "scored_length": 4,
        "warm_up": 2048,
        "warm_up_level": "1-3",
        "warm_up_batch_size": 4,
        "warm_up_learning_rate": 2e-5,
        "level": "1-10",
        "max_steps": 500,
        "num_generations": 8,
        "per_device_train_batch_size": 4,
        "gradient_accumulation_steps": 8,
        "max_completion_length": 8192,
        "learning_rate": 2e-6,
        "save_steps": 25,
    },
    "cpu": {
        "model": "HuggingFaceTB/SmolLM2-135M-Instruct",
        "scored_on": ["test:1:design", "curated-v2:1-3"],
        "scored_count": 36,
        "scored_length": 2,
        "task": "design",
        "short_prompts": True,
        "one_style": True,
        "freeze_embeddings": True,
        "warm_up": 512,
        "warm_up_level": "1",
        "warm_up_batch_size": 1,
        "warm_up_learning_rate": 3e-4,
        "level": "1-2",
        "max_steps": 12,
        "num_generations": 6,
        "per_device_train_batch_size": 2,
        "gradient_accumulation_steps": 9,
        "max_completion_length": 320,
        "temperature": 0.8,
        "learning_rate": 1e-5,
        "save_steps": 4,
        "use_cpu": True,
        "bf16": bool(torch.cpu.get_capabilities().get("avx512_bf16")),  # Or it is far slower.
        "model_init_kwargs": {"attn_implementation": "eager"},  # The faster one on a CPU.
        "gradient_checkpointing": False,
    },
}


def _flag(help: str, default: Any = None) -> Any:
    return field(default=default, metadata={"help": help})


@dataclass
class Options:
    preset: str = field(default="gpu", metadata={"choices": list(PRESETS), "help": "the defaults"})
    model: str = _flag("a name or a folder")
    task: str | None = _flag("to train on: design, repair or extend, or a mix")
    style: str | None = _flag("a house style's file")
    short_prompts: bool = _flag("leave the fixed instructions for the warm-up to teach", False)
    one_style: bool = _flag("warm up on answers in one style, which is quicker to learn", False)
    freeze_embeddings: bool = _flag("which saves time in a small model", False)

    scored_on: list[str] = field(
        default_factory=list, metadata={"help": "held-out sets, each as SPLIT[:LEVELS[:TASK]]"}
    )
    scored_count: int = _flag("the most problems of each set")
    scored_length: float = _flag("the token limit there, in lengths of the longest right answer")

    warm_up: int = _flag("supervised examples; 0 skips the warm-up")
    warm_up_split: str = _flag("their split", "train")
    warm_up_level: str = _flag("their levels")
    warm_up_batch_size: int = _flag("examples in a step")
    warm_up_learning_rate: float = _flag("its highest value")

    level: str = _flag("the levels for GRPO, such as 1-3")
    curriculum: bool = _flag("take those levels one after another, and not mixed", True)
    count: int = _flag("problems for GRPO, at each level of a curriculum", DEFAULT_COUNT)
    attempts: int = _flag("above 1, the model plays with tools in GRPO", 1)

    def scored_sets(self) -> dict[str, list[str]]:
        """The ids of each held-out set's problems."""
        sets = {}
        for name in self.scored_on:
            split, level, task = [*name.split(":", 2), None, None][:3]
            sets[name] = select(split, self.scored_count, level=level or None, task=task)
        return sets

    def shorten(self, prompt: str) -> str:
        return _FIXED_INSTRUCTIONS.sub("", prompt) if self.short_prompts else prompt


_ONLY_FOR_GRPO = ("level", "curriculum", "count", "attempts")
_NO_PART_OF_A_RESULT = ("output_dir", "local_rank", "save_steps", "save_total_limit", "report_to")


def parse_options() -> tuple[Options, GRPOConfig]:
    """Also checks all that can be checked before the hours of work."""
    first = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    first.add_argument("--preset", choices=list(PRESETS), default="gpu")
    first.add_argument("--attempts", type=int, default=1)
    first.add_argument("--warm_up", "--warm-up", type=int)
    early, _ = first.parse_known_args()

    parser = HfArgumentParser((Options, GRPOConfig), allow_abbrev=False)
    parser.set_defaults(output_dir=f".outputs/{early.preset}", **_EVERY_PRESET)
    parser.set_defaults(**PRESETS[early.preset])
    if early.warm_up == 0 or early.attempts > 1:  # The warm-up's answers call no tool.
        parser.set_defaults(warm_up=0, short_prompts=False)
    flags = vars(parser.parse_args())
    if not (flags["use_cpu"] or torch.accelerator.is_available()):
        raise CallerError("There is no GPU; give --preset cpu")
    options, config = parser.parse_args_into_dataclasses()

    if options.warm_up < 0 or min(options.scored_count, options.count, options.attempts) < 1:
        raise CallerError("--warm_up must be 0 or more, and the other counts 1 or more")
    if options.short_prompts and not options.warm_up:
        raise CallerError("With no warm-up the prompt must give the format: --short_prompts false")
    if config.logging_steps != 1:
        raise CallerError("The curriculum and the plot need --logging_steps 1")
    options.scored_sets()
    select(options.warm_up_split, 1, level=options.warm_up_level, task=options.task)
    select("train", 1, level=options.level, task=options.task)

    with config.main_process_first():
        folder = Path(config.output_dir)
        shared = {name: flags[name] for name in asdict(options) if name not in _ONLY_FOR_GRPO}
        check_settings(folder, shared | {"seed": config.seed, "grader": GRADER_VERSION})
        ignored = {*shared, *_NO_PART_OF_A_RESULT}
        check_settings(folder / "grpo", {name: flags[name] for name in flags.keys() - ignored})
    return options, config
