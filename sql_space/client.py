"""Where OpenEnv's tools look for the client."""

from sql_agent_env import SQLAction, SQLAgentEnv, SQLObservation

__all__ = ["SQLAction", "SQLAgentEnv", "SQLObservation"]
