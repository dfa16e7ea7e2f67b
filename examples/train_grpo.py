"""Train a model to design APIs with GRPO, on a GPU. Needs `pip install '.[trl]'`.

    python examples/train_grpo.py --model Qwen/Qwen2.5-1.5B-Instruct --level 1-3 --max_steps 500
    python examples/train_grpo.py --curriculum --max_steps 2000

Every field of TRL's GRPOConfig is a flag too, such as --use_vllm or --report_to.
"""

from dataclasses import dataclass, field
from functools import partial

from datasets import Dataset
from transformers import HfArgumentParser
from trl import GRPOConfig, GRPOTrainer

from api_design_env.training.curriculum import Curriculum
from api_design_env.training.dataset import DEFAULT_COUNT, rows
from api_design_env.training.trl import DesignEpisode, design_reward


@dataclass
class Options:
    model: str = field(default="Qwen/Qwen2.5-1.5B-Instruct", metadata={"help": "a name or folder"})
    level: str | None = field(default=None, metadata={"help": "a mix of levels, such as 1-3"})
    curriculum: bool = field(default=False, metadata={"help": "take the levels one after another"})
    count: int = field(default=DEFAULT_COUNT, metadata={"help": "training problems"})
    difficulty: str | None = field(default=None, metadata={"help": "easy, medium or hard"})
    task: str | None = field(default=None, metadata={"help": "design, repair or extend"})
    style: str | None = field(default=None, metadata={"help": "a house style's file"})
    attempts: int = field(default=1, metadata={"help": "above 1, the model submits through a tool"})


def main() -> None:
    parser = HfArgumentParser((Options, GRPOConfig))
    # TRL's 512 tokens would cut most designs off.
    parser.set_defaults(output_dir=".outputs/grpo", max_completion_length=8192)
    options, config = parser.parse_args_into_dataclasses()
    chosen = {"count": options.count, "task": options.task, "style": options.style}
    if options.curriculum:
        curriculum = Curriculum(options.level or "1-10", **chosen)
        source = {"train_dataset": curriculum.dataset, "callbacks": [curriculum]}
    else:
        problems = rows(difficulty=options.difficulty, level=options.level, **chosen)
        source = {"train_dataset": Dataset.from_list(problems)}
    if options.attempts == 1:
        reward = {"reward_funcs": partial(design_reward, style=options.style)}
    else:
        reward = {
            "environment_factory": partial(DesignEpisode, options.attempts, style=options.style)
        }
    trainer = GRPOTrainer(options.model, args=config, **source, **reward)
    trainer.train()
    trainer.save_model()


if __name__ == "__main__":
    main()
