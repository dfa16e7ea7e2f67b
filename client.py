"""Where OpenEnv's tools look for the client."""

from api_design_env.client import ApiDesignAction, ApiDesignEnv, ApiDesignObservation

__all__ = ["ApiDesignAction", "ApiDesignEnv", "ApiDesignObservation"]
