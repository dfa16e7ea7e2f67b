"""The packs and tokens that release 2 wrote still open."""

import json
from pathlib import Path

from api_design_env.audit.packs import check_pack
from api_design_env.server.environment import ApiDesignEnvironment
from sql_agent_env.server.environment import SQLAgentEnvironment

FOLDER = Path(__file__).parent / "release_2"
TOKENS = json.loads((FOLDER / "tokens.json").read_bytes())


def test_a_pack():
    pack, mistakes = check_pack(FOLDER / "pack")
    assert (len(pack.problems), pack.house.id, mistakes) == (3, "d45c0cf94af4", [])


def test_tokens():
    seen = ApiDesignEnvironment(style=FOLDER / "style.yaml").reset(episode=TOKENS["api"])
    assert (seen.problem_id, seen.attempt_number) == ("g2-gym-l2-design-0", 1)
    assert seen.metadata["episode"] == TOKENS["api"]
    episode = ApiDesignEnvironment.tokens.decode(TOKENS["api"])
    assert (episode.hints, episode.reward_mode) == ("explicit", "shaped")
    assert SQLAgentEnvironment().reset(episode=TOKENS["sql"]).metadata["episode"] == TOKENS["sql"]
