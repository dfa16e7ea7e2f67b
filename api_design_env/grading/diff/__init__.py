"""What a change to an API breaks for its clients. A request may widen, and a response narrow."""

from api_design_env.grading.diff.breaks import Break
from api_design_env.grading.diff.endpoints import Comparison

__all__ = ["Break", "Comparison"]
