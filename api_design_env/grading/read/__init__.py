"""From what a design says to what it means. No later stage interprets text."""

from api_design_env.grading.read.bodies import Body
from api_design_env.grading.read.keys import ANY_KEY, is_an_id
from api_design_env.grading.read.lexicon import lexicon_of
from api_design_env.grading.read.names import PAGING
from api_design_env.grading.read.operations import Operation, read_operations

__all__ = ["ANY_KEY", "PAGING", "Body", "Operation", "is_an_id", "lexicon_of", "read_operations"]
