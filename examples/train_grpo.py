"""Train a model to design APIs with GRPO, on a GPU. Needs `pip install '.[trl]'`.

    python examples/train_grpo.py --model Qwen/Qwen2.5-1.5B-Instruct --max_steps 500

Every field of TRL's GRPOConfig is a flag too, such as --use_vllm or --report_to.
"""

from dataclasses import dataclass, field
from functools import partial

from datasets import Dataset
from transformers import HfArgumentParser
from trl import GRPOConfig, GRPOTrainer

from api_design_env.training.dataset import DEFAULT_COUNT, rows
from api_design_env.training.trl import DesignEpisode, design_reward


@dataclass
class Options:
    model: str = field(default="Qwen/Qwen2.5-1.5B-Instruct", metadata={"help": "a name or folder"})
    count: int = field(default=DEFAULT_COUNT, metadata={"help": "training problems"})
    difficulty: str | None = field(default=None, metadata={"help": "easy, medium or hard"})
    task: str | None = field(default=None, metadata={"help": "design, repair or extend"})
    attempts: int = field(default=1, metadata={"help": "above 1, the model submits through a tool"})


def main() -> None:
    parser = HfArgumentParser((Options, GRPOConfig))
    # TRL's 512 tokens would cut most designs off.
    parser.set_defaults(output_dir="outputs/grpo", max_completion_length=4096)
    options, config = parser.parse_args_into_dataclasses()
    problems = rows("train", options.count, difficulty=options.difficulty, task=options.task)
    if options.attempts == 1:
        reward = {"reward_funcs": design_reward}
    else:
        reward = {"environment_factory": partial(DesignEpisode, options.attempts)}
    trainer = GRPOTrainer(
        options.model, args=config, train_dataset=Dataset.from_list(problems), **reward
    )
    trainer.train()
    trainer.save_model()


if __name__ == "__main__":
    main()
