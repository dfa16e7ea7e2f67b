"""Turns a team's description of its API into a pack."""

from api_design_env.importing.pack import Summary, import_pack

__all__ = ["Summary", "import_pack"]
