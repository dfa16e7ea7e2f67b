"""A reward manager for verl that gives the reward function what the token ids show.

verl's own managers pass only the reply's text, without its special tokens.
"""

import asyncio
from collections.abc import Callable
from typing import Any

from verl.experimental.reward_loop.reward_manager.base import RewardManagerBase

from env_common.errors import CallerError
from env_common.reasoning import opens_reasoning
from env_common.training.chat import content_text
from env_common.training.tokens import decode_reply

_START_OF_PROMPT = 60


class RewardManager(RewardManagerBase):
    def __init__(
        self, config: Any, tokenizer: Any, compute_score: Callable[..., Any], **_: object
    ) -> None:
        super().__init__(config, tokenizer, compute_score)
        self._rollout = config.actor_rollout_ref.rollout

    async def run_single(self, data: Any) -> dict[str, Any]:
        """Score the last sequence of one rollout."""
        figures = await asyncio.to_thread(self._score, data[-1:][0])
        return {"reward_score": figures["score"], "reward_extra_info": figures}

    def _score(self, sample: Any) -> Any:
        tensors, row = sample.batch, sample.non_tensor_batch
        is_token = tensors["attention_mask"].bool()
        prompt_width = len(tensors["prompts"])
        prompt_ids = tensors["prompts"][is_token[:prompt_width]].tolist()
        reply_ids = tensors["responses"][is_token[prompt_width:]].tolist()
        prompt = self.tokenizer.decode(prompt_ids, skip_special_tokens=False)
        if len(prompt_ids) >= self._rollout.prompt_length:
            self._refuse_clipped(prompt, row["raw_prompt"])
        reply = decode_reply(
            self.tokenizer,
            reply_ids,
            starts_in_reasoning=opens_reasoning(prompt),
            cut_off=self._hit_token_limit(prompt_ids, reply_ids),
        )
        return self.compute_score(
            data_source=row["data_source"],
            solution_str=reply,
            ground_truth=row["reward_model"]["ground_truth"],
            extra_info=row.get("extra_info", {}),
        )

    def _hit_token_limit(self, prompt_ids: list[int], reply_ids: list[int]) -> bool:
        limit = self._rollout.response_length
        if self._rollout.max_model_len:
            limit = min(limit, self._rollout.max_model_len - len(prompt_ids))
        return bool(len(reply_ids) >= limit and reply_ids[-1] != self.tokenizer.eos_token_id)

    def _refuse_clipped(self, prompt: str, messages: Any) -> None:
        """verl cuts the start off a long prompt, and the start is what states the answer format."""
        if content_text(messages[0]["content"]).strip()[:_START_OF_PROMPT] not in prompt:
            raise CallerError(
                f"verl cut the start off a prompt of over {self._rollout.prompt_length} tokens. "
                "Raise data.max_prompt_length, or set data.filter_overlong_prompts=True"
            )
