"""One good answer to a written problem of journeys or a world's, in any style and valid structure.

`routes` finds the calls that a journey makes, `access` the condition that each needs, `merging`
which of them can be one endpoint, and `endpoints` how that is written. The live APIs and drafts in
`g3-` prompts come from here, so a change to what it writes changes those problems.
"""

from api_design_env.problems.reference.designs import design_for
from api_design_env.problems.reference.drafts import draft_of
from api_design_env.problems.reference.endpoints import render
from api_design_env.problems.reference.merging import plans_for
from api_design_env.problems.reference.plans import STRUCTURES, Plan, Structure

__all__ = ["STRUCTURES", "Plan", "Structure", "design_for", "draft_of", "plans_for", "render"]
