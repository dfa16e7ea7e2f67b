import subprocess
import sys
from dataclasses import dataclass
from typing import Annotated, NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import BaseModel, Field

from env_common.errors import CallerError, unknown_value
from env_common.tokens import TokenFormat


@dataclass(frozen=True)
class AsDataclass:
    name: str
    best: Annotated[float, Field(ge=0)]
    tasks: tuple[str, ...] = ("a", "b")


class AsTuple(NamedTuple):
    name: str
    best: Annotated[float, Field(ge=0)]


class AsModel(BaseModel, frozen=True):
    name: str
    best: float = Field(ge=0)


TOKENS = TokenFormat("toy", AsDataclass, version=2)
TOKEN = TOKENS.encode(AsDataclass("first", 0.5))
SEEDED = settings(derandomize=True, max_examples=50, deadline=None, database=None)


@pytest.mark.parametrize("kind", [AsDataclass, AsTuple, AsModel])
@SEEDED
@given(name=st.text(), best=st.floats(0, 1))
def test_a_token_is_url_safe_and_gives_back_the_exact_episode(kind, name, best):
    tokens = TokenFormat("toy", kind)
    episode = kind(name=name, best=best)
    token = tokens.encode(episode)
    assert token.isascii() and token.translate(str.maketrans("", "", "._-")).isalnum()
    assert tokens.decode(token) == episode


def test_the_format_is_stable():
    assert TokenFormat("toy", AsTuple).decode("toy.1.X0VrYlsiZmlyc3QiLDAuNV0") == AsTuple(
        "first", 0.5
    )


@pytest.mark.parametrize(
    ("token", "cause"),
    [
        ("", "garbled"),
        (7, "garbled"),
        ("toy.2.é", "garbled"),
        (TOKEN[:-3], "garbled"),
        (TOKENS.encode(AsDataclass("first", float("nan"))), "invalid: best"),
        (TOKEN.replace("toy", "sql", 1), "is from sql, and this is toy"),
        (TOKEN.replace(".2.", ".3."), "version 3, from a newer server"),
        (TOKEN.replace(".2.", ".1."), "version 1, from an older server"),
        (TOKENS.encode(AsDataclass("first", -1.0)), "best: Input should be greater"),
    ],
)
def test_a_bad_token_names_its_fault(token, cause):
    with pytest.raises(CallerError, match=cause):
        TOKENS.decode(token)


def test_no_changed_character_gives_another_episode():
    for place in range(len(TOKEN) - 1):
        for character in set("Az0-.") - {TOKEN[place]}:
            with pytest.raises(CallerError):
                TOKENS.decode(TOKEN[:place] + character + TOKEN[place + 1 :])


@pytest.mark.parametrize("value", ["x" * 10**6, ["x"] * 10**6, {"k": "x" * 10**6}], ids=type)
def test_an_unknown_value_is_not_echoed_at_length(value):
    message = str(unknown_value("split", value, ["train", "test"]))
    assert message.endswith("valid ones are train, test")
    assert len(message) < 120


def test_tokens_and_the_serve_command_load_without_openenv():
    code = "import sys, env_common.tokens, env_common.serve; sys.exit('openenv' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
