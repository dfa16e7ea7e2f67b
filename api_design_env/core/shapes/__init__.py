"""What a body holds, from any notation."""

from api_design_env.core.shapes.bodies import read_shape
from api_design_env.core.shapes.shape import EMPTY, Fields, Shape

__all__ = ["EMPTY", "Fields", "Shape", "read_shape"]
