"""An OpenEnv environment in which an agent answers business questions in SQL.

`reply.py` finds the query, `sandbox/` runs it and `grading/` scores it. `tasks/` loads tasks and
builds hidden databases, and `episode.py` pays rewards.

Exports load on first use, so that grading never imports openenv.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from sql_agent_env.api import TaskInfo as TaskInfo
    from sql_agent_env.api import gold_query as gold_query
    from sql_agent_env.api import grade as grade
    from sql_agent_env.api import list_tasks as list_tasks
    from sql_agent_env.api import probe as probe
    from sql_agent_env.client import SQLAgentEnv as SQLAgentEnv
    from sql_agent_env.grading import GRADER_VERSION as GRADER_VERSION
    from sql_agent_env.grading import Report as Report
    from sql_agent_env.models import SQLAction as SQLAction
    from sql_agent_env.models import SQLObservation as SQLObservation
    from sql_agent_env.models import SQLState as SQLState
    from sql_agent_env.task import DataError as DataError

_MODULES = {
    "api": ("TaskInfo", "gold_query", "grade", "list_tasks", "probe"),
    "client": ("SQLAgentEnv",),
    "grading": ("GRADER_VERSION", "Report"),
    "models": ("SQLAction", "SQLObservation", "SQLState"),
    "task": ("DataError",),
}
_HOMES = {name: module for module, names in _MODULES.items() for name in names}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
