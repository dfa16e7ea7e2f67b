"""Turns a team's description of its API into a pack."""

from api_design_env.importing.pack import ImportSummary, import_pack

__all__ = ["ImportSummary", "import_pack"]
