"""Scores a model on the held-out sets. It writes `eval`'s transcripts, with no model server."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import torch
from accelerate import PartialState
from accelerate.utils import release_memory
from tqdm import tqdm
from transformers import AutoModelForCausalLM, AutoTokenizer
from trl import GRPOConfig

from api_design_env.evaluation import adapter
from api_design_env.grading import GRADER_VERSION
from api_design_env.library import open_catalog
from api_design_env.training.dataset import example
from env_common.evaluation.conversation import play_episode
from env_common.evaluation.records import Run
from env_common.evaluation.responses import Reply
from env_common.evaluation.secrets import Secrets
from env_common.evaluation.transcript import Transcript
from env_common.evaluation.turns import TurnGrader
from env_common.training.chat import user
from env_common.training.trl_batch import batch_texts
from recipe.options import Options

_BATCH_SIZE = 12


def transcript_path(folder: Path, stage: str, scored_set: str) -> Path:
    return folder / stage / f"scores_{scored_set.replace(':', '_')}.jsonl"


def score_model(model: str, stage: str, options: Options, config: GRPOConfig) -> None:
    """One greedy attempt at each problem that the stage's transcripts lack."""
    if stage == "before":  # It has yet to learn the format, so it must be told.
        options = replace(options, short_prompts=False)
    if PartialState().is_main_process:
        writer = _Writer(model, config)
        for name, problem_ids in options.scored_sets().items():
            path = transcript_path(Path(config.output_dir), stage, name)
            _score_set(writer, stage, problem_ids, path, options)
        del writer
        release_memory()
    PartialState().wait_for_everyone()


class _Writer:
    """Writes a model's replies, a batch at a time."""

    def __init__(self, model: str, config: GRPOConfig) -> None:
        self.tokenizer = AutoTokenizer.from_pretrained(model, padding_side="left")
        self.tokenizer.pad_token = self.tokenizer.pad_token or self.tokenizer.eos_token
        dtype = torch.bfloat16 if config.bf16 else torch.float32
        settings = {"dtype": dtype} | (config.model_init_kwargs or {})
        self._model = AutoModelForCausalLM.from_pretrained(model, **settings).to(config.device)

    def replies(self, prompts: Sequence[str], max_tokens: int) -> list[Reply]:
        chats = [[user(prompt)] for prompt in prompts]
        inputs = self.tokenizer.apply_chat_template(
            chats, add_generation_prompt=True, padding=True, return_dict=True, return_tensors="pt"
        ).to(self._model.device)
        output = self._model.generate(
            **inputs,
            max_new_tokens=max_tokens,
            do_sample=False,
            repetition_penalty=1.0,
            use_cache=True,
            pad_token_id=self.tokenizer.pad_token_id,
        )
        ends = {self.tokenizer.eos_token_id, self.tokenizer.pad_token_id}
        replies = []
        for chat, mask, ids in zip(chats, inputs["attention_mask"], output.tolist(), strict=True):
            ids = ids[len(mask) :]
            end = next((place for place, token in enumerate(ids) if token in ends), None)
            ids = ids if end is None else ids[: end + 1]
            # Read as the reward reads it, with any reasoning marked.
            (text,) = batch_texts(
                [""],
                [chat],
                [ids],
                tokenizer=self.tokenizer,
                log_metric=None,
                starts_in_reasoning=False,
            )
            finish_reason = "length" if end is None else "stop"
            replies.append(Reply(text, "", finish_reason, int(mask.sum()), len(ids), None))
        return replies


@dataclass
class _Written:
    """Stands in for a model's endpoint, with a reply that is already written."""

    written: Reply

    async def reply(self, *_: object) -> Reply:
        return self.written


def _score_set(
    writer: _Writer, stage: str, problem_ids: list[str], path: Path, options: Options
) -> None:
    examples = {name: example(name, True, style=options.style) for name in problem_ids}
    longest = max(len(writer.tokenizer.encode(row.answer)) for row in examples.values())
    max_tokens = max(1, round(options.scored_length * longest))

    whole = adapter(max_attempts=1, style=options.style)
    played = replace(whole, prompt=lambda first: options.shorten(whole.prompt(first)))
    run = Run(
        environment=played.name,
        grader_version=str(GRADER_VERSION),
        model=f"{options.model} ({stage})",
        sampling={"temperature": 0, "max_tokens": max_tokens},
        options=dict(played.options),
        style=played.style,
    )
    grader = TurnGrader(played, played.in_process(), run, Secrets(None))
    transcript = Transcript(path, run)
    transcript.prepare()
    waiting = [name for name in problem_ids if (name, 0) not in transcript.records]

    starts = range(0, len(waiting), _BATCH_SIZE)
    for start in tqdm(starts, f"{stage}/{path.stem}", disable=not waiting):
        batch = waiting[start : start + _BATCH_SIZE]
        prompts = [options.shorten(examples[name].prompt) for name in batch]
        for name, reply in zip(batch, writer.replies(prompts, max_tokens), strict=True):
            problem = open_catalog(None, options.style).problem(name)
            task = {"problem_id": name, "difficulty": problem.difficulty, "task": problem.task}
            task |= {"level": problem.level} if problem.level else {}
            record, failure = asyncio.run(play_episode(_Written(reply), grader, task, 0))
            if failure is not None:
                raise failure
            transcript.append(record)
