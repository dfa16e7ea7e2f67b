"""Policies that read a problem's data model and the feedback on five attempts, but no journey.

What they score is what the feedback gives away.
"""

from api_design_env.agents.feedback_only.copying import copy_hints
from api_design_env.agents.feedback_only.game import Game
from api_design_env.agents.feedback_only.probing import probe

__all__ = ["Game", "copy_hints", "probe"]
