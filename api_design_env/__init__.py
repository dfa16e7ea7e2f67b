"""An OpenEnv environment in which language models learn to design REST APIs.

Names load on first use, so that grading in a trainer's process never imports OpenEnv.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from api_design_env.client import ApiDesignEnv
    from api_design_env.grading import GRADER_VERSION, Finding, Report
    from api_design_env.library import grade, list_problems, reference_design
    from api_design_env.models import (
        ApiDesignAction,
        ApiDesignObservation,
        ApiDesignState,
        EndpointSpec,
    )

__all__ = [
    "GRADER_VERSION",
    "ApiDesignAction",
    "ApiDesignEnv",
    "ApiDesignObservation",
    "ApiDesignState",
    "EndpointSpec",
    "Finding",
    "Report",
    "grade",
    "list_problems",
    "reference_design",
]

_MODULES = {
    "client": ("ApiDesignEnv",),
    "grading": ("GRADER_VERSION", "Finding", "Report"),
    "library": ("grade", "list_problems", "reference_design"),
    "models": ("ApiDesignAction", "ApiDesignObservation", "ApiDesignState", "EndpointSpec"),
}


def __getattr__(name: str) -> Any:
    for module, names in _MODULES.items():
        if name in names:
            globals()[name] = getattr(import_module(f"{__name__}.{module}"), name)
            return globals()[name]
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
