"""Evaluate a model, warm it up, train it with GRPO, evaluate it again, and plot the result.

    pip install '.[trl]'
    python examples/train_grpo.py --preset cpu
    python examples/train_grpo.py --model Qwen/Qwen2.5-1.5B-Instruct

Run the same command again to resume. Every field of TRL's GRPOConfig is a flag too, such as
--use_vllm or --report_to.
"""

from pathlib import Path

from accelerate import PartialState
from recipe.options import parse_options
from recipe.results import write_results
from recipe.scoring import score_model
from recipe.training import run_grpo, warm_up

from env_common.errors import CallerError


def main() -> None:
    options, config = parse_options()
    folder = Path(config.output_dir)

    model = options.model
    score_model(model, "before", options, config)
    if options.warm_up:
        model = warm_up(model, options, config)
        score_model(model, "warm-up", options, config)
    if config.max_steps:
        model = run_grpo(model, options, config)
        score_model(model, "grpo", options, config)

    if PartialState().is_main_process:
        print(write_results(folder, options))
        print(f"The model is in {model}, and the plot in {folder / 'curve.png'}.")


if __name__ == "__main__":
    try:
        main()
    except CallerError as error:
        raise SystemExit(f"train_grpo.py: {error}") from None
