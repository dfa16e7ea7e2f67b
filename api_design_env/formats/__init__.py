"""Designs in, as models and people write them, and OpenAPI out."""

from api_design_env.formats.reading import read_design, read_file
from api_design_env.formats.submission import Submission

__all__ = ["Submission", "read_design", "read_file"]
