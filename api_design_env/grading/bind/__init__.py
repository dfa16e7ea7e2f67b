"""Which operation meets which requirement, and what a client can reach by them."""

from api_design_env.grading.bind.binding import Binding, bind
from api_design_env.grading.bind.coverage import Expectation
from api_design_env.grading.bind.matching import Match

__all__ = ["Binding", "Expectation", "Match", "bind"]
