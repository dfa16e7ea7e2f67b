"""Designs in, as models and people write them, and OpenAPI out."""

from typing import Any

from api_design_env.core.design import Design
from api_design_env.formats.reading import read_design, read_file
from api_design_env.formats.submission import Submission

__all__ = ["Submission", "read_design", "read_file", "to_openapi"]


def to_openapi(design: Design, title: str = "API design") -> dict[str, Any]:
    """A valid OpenAPI 3.1 document for any design, which `read_design` reads back."""
    from api_design_env.formats.openapi_out import write_openapi

    return write_openapi(design, title)
