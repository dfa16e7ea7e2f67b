import pytest

from env_common.reasoning import opens_reasoning, split_reasoning, with_opening

HARMONY = "<|channel|>analysis<|message|>DRAFT"
FINAL = "<|end|><|start|>assistant<|channel|>final"
BLOCKS = [
    ("<think>DRAFT", "</think>ANSWER"),
    ("<think>DRAFT", "</think>\n\nANSWER<|im_end|>\n<|endoftext|>"),
    ("<THINKING>DRAFT", "</think>ANSWER"),
    ("[THINK]DRAFT", "[/THINK]ANSWER</s>"),
    ("<seed:think>DRAFT", "</seed:think>ANSWER"),
    ("◁think▷DRAFT", "◁/think▷ANSWER"),
    ("<|channel>thought\nDRAFT", "<channel|>ANSWER<turn|>"),
    ("<|START_THINKING|>DRAFT", "<|END_THINKING|><|START_RESPONSE|>ANSWER<|END_RESPONSE|>"),
    (" <reasoning>DRAFT", "</reasoning>ANSWER"),
    (HARMONY, f"{FINAL}<|message|>ANSWER<|return|>"),
    (HARMONY, f"{FINAL} <|constrain|>json<|message|>ANSWER"),
    ("analysisDRAFT", "assistantfinalANSWER"),
]


@pytest.mark.parametrize(("start", "end"), BLOCKS)
@pytest.mark.parametrize("said", [False, True])
def test_a_block_is_reasoning_whether_it_ends_or_not(start, end, said):
    whole, cut = split_reasoning(start + end, said), split_reasoning(start, said)
    assert (whole.answer.strip(), whole.unfinished) == ("ANSWER", False)
    assert (cut.answer.strip(), cut.unfinished) == ("", True)
    assert whole.reasoning.endswith("DRAFT") and cut.reasoning.endswith("DRAFT")


@pytest.mark.parametrize("end", [end for _, end in BLOCKS])
@pytest.mark.parametrize("said", [False, True])
def test_the_template_may_have_opened_it(end, said):
    answer, reasoning, unfinished = split_reasoning(f"It's a DRAFT{end}", said)
    assert (answer.strip(), reasoning, unfinished) == ("ANSWER", "It's a DRAFT", False)


@pytest.mark.parametrize(
    "reply", ["DRAFT", "So <analysis>x</analysis> DRAFT", "x" * 300_000 + "\nDRAFT"], ids=len
)
def test_only_the_user_knows_of_reasoning_with_no_marker(reply):
    assert "DRAFT" in split_reasoning(reply).answer
    for split in (split_reasoning(reply, True), split_reasoning(with_opening(reply))):
        assert (split.answer.strip(), split.unfinished) == ("", True)


@pytest.mark.parametrize(
    "reply",
    [
        "response_body: Page<Analysis>",
        "GET /thoughts/<thought>",
        "SELECT 1 WHERE note LIKE '%</think>%' OR note = '<think>'",
        '[{"description": "Drops <think> and [THINK] blocks"}]',
        "I'll skip the `<think>` block.\nSELECT 1",
        "analysis: none\nfinal: true",
        "<solution>SELECT 1</solution>",
    ],
)
def test_a_marker_that_is_only_mentioned_is_text(reply):
    assert split_reasoning(reply) == (reply, "", False)


def test_lines_keep_their_numbers_and_an_answer_outlives_later_reasoning():
    assert split_reasoning("<think>a\nb</think>\nc<think>d\ne") == ("\n\nc\n", "a\nb\nd\ne", True)
    assert split_reasoning("finalSELECT 1").answer == "SELECT 1"


@pytest.mark.parametrize(
    ("prompt", "opens"),
    [
        ("<|im_start|>assistant\n<think>\n", True),
        ("<|start|>assistant<|channel|>analysis<|message|>", True),
        ("<|im_start|>assistant\n<think>\n\n</think>\n\n", False),
        ("Reason in <think> tags.<|im_end|>\n<|im_start|>assistant\n", False),
    ],
)
def test_a_prompt_shows_it(prompt, opens):
    assert opens_reasoning(prompt) is opens
