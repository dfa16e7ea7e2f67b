"""Turns a team's description of its API into a world, and checks a description against a world.

description --resources--> data model, roles --journeys--> trials of the real endpoints --> pack
"""

from api_design_env.importing.pack import ImportSummary, import_pack
from api_design_env.importing.review import PackReviewer

__all__ = ["ImportSummary", "PackReviewer", "import_pack"]
