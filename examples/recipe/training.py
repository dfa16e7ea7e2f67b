"""The two stages of training. Each resumes from its checkpoint, and returns its model's folder."""

import json
from collections.abc import Callable
from copy import copy
from functools import partial
from pathlib import Path
from typing import Any

from accelerate.utils import gather_object, release_memory
from datasets import Dataset
from transformers import Trainer
from trl import GRPOConfig, GRPOTrainer, SFTConfig, SFTTrainer

from api_design_env import reference_design
from api_design_env.env.prompt import design_text
from api_design_env.training.curriculum import Curriculum
from api_design_env.training.dataset import rows
from api_design_env.training.trl import DesignEpisode, design_reward
from env_common.files import new_file
from env_common.training.chat import assistant, completion_text, user
from recipe.options import Options
from recipe.resuming import last_checkpoint

_WARM_UP_CHECKPOINTS = 8
_SHARED_SETTINGS = (
    "seed", "use_cpu", "bf16", "fp16", "gradient_checkpointing", "model_init_kwargs",
    "logging_steps", "save_total_limit", "report_to",
)  # fmt: skip


def warm_up(model: str, options: Options, config: GRPOConfig) -> str:
    """Supervised training on answers that score 1, so that GRPO's samples can earn something."""
    folder = Path(config.output_dir, "warm-up")

    def trainer() -> Trainer:
        examples = rows(
            options.warm_up_split,
            options.warm_up,
            level=options.warm_up_level,
            task=options.task,
            style=options.style,
            answers=True,
            seed=config.seed + 1,  # Other problems than GRPO's.
        )
        settings = SFTConfig(
            output_dir=str(folder),
            num_train_epochs=1,
            per_device_train_batch_size=options.warm_up_batch_size,
            learning_rate=options.warm_up_learning_rate,
            warmup_steps=0.03,
            max_length=None,  # By default the end of a long example, its answer, is cut off.
            save_steps=1 / _WARM_UP_CHECKPOINTS,
            use_cache=True,  # It is saved with the model, and generation needs it.
            **{name: getattr(config, name) for name in _SHARED_SETTINGS},
        )
        if options.one_style:
            examples = [_in_one_style(options, row) for row in examples]
        dataset = Dataset.from_list([_shortened(options, row) for row in examples])
        return SFTTrainer(model, settings, train_dataset=dataset)

    return _train(folder, trainer, options)


def run_grpo(model: str, options: Options, config: GRPOConfig) -> str:
    folder = Path(config.output_dir, "grpo")

    def trainer() -> Trainer:
        chosen = {"task": options.task, "style": options.style, "seed": config.seed}
        shorten = partial(_shortened, options)
        if options.curriculum:
            levels = Curriculum(options.level, count=options.count, edit_row=shorten, **chosen)
            source = {"train_dataset": levels.dataset, "callbacks": [levels]}
        else:
            problems = rows(count=options.count, level=options.level, **chosen)
            source = {"train_dataset": Dataset.from_list(list(map(shorten, problems)))}
        if options.attempts > 1:
            episode = partial(DesignEpisode, options.attempts, style=options.style)
            reward = {"environment_factory": episode}
        else:
            reward = {"reward_funcs": _recorded_reward(folder, options, config)}
        settings = copy(config)
        settings.output_dir = str(folder)
        return GRPOTrainer(model, args=settings, **source, **reward)

    return _train(folder, trainer, options)


def _train(folder: Path, make_trainer: Callable[[], Trainer], options: Options) -> str:
    finished, unfinished = folder / "model", folder / "model.partial"
    if not finished.exists():
        trainer = make_trainer()
        if options.freeze_embeddings:
            trainer.model.get_input_embeddings().requires_grad_(False)
        checkpoint, _ = last_checkpoint(folder)
        trainer.train(resume_from_checkpoint=checkpoint)
        trainer.save_state()
        trainer.save_model(str(unfinished))
        if trainer.is_world_process_zero():
            unfinished.rename(finished)
        trainer.accelerator.wait_for_everyone()
        del trainer
        release_memory()
    return str(finished)


def _shortened(options: Options, row: dict[str, Any]) -> dict[str, Any]:
    return row | {"prompt": [user(options.shorten(row["prompt"][0]["content"]))]}


def _in_one_style(options: Options, row: dict[str, Any]) -> dict[str, Any]:
    """An answer to `repair` or `extend` stays in the style of the existing design."""
    if row["task"] != "design":
        return row
    answer = design_text(reference_design(row["problem_id"], style=options.style))
    return row | {"completion": [assistant(answer)]}


def _recorded_reward(folder: Path, options: Options, config: GRPOConfig) -> Callable[..., Any]:
    """`design_reward`, which also keeps each sample in a file, so that they can be read."""
    path = folder / "samples.jsonl"
    is_writer = config.process_index == 0
    if is_writer and path.exists():
        _, last_step = last_checkpoint(folder)
        *whole_lines, _ = path.read_bytes().split(b"\n")
        with new_file(path, replace=True) as file:
            kept = (line for line in whole_lines if json.loads(line)["step"] <= last_step)
            file.writelines(line + b"\n" for line in kept)

    def reward(completions: list[Any], trainer_state: Any, **columns: Any) -> list[float]:
        rewards = design_reward(completions, style=options.style, **columns)
        samples = gather_object(
            [
                {
                    "step": trainer_state.global_step + 1,
                    "problem_id": columns["problem_id"][index],
                    "level": int(columns["level"][index]),
                    "reward": rewards[index],
                    "reply": completion_text(completion),
                }
                for index, completion in enumerate(completions)
            ]
        )
        if is_writer:
            with path.open("a", encoding="utf-8") as file:
                file.writelines(f"{json.dumps(sample)}\n" for sample in samples)
        return rewards

    return reward
