"""The client: async by default, or `ApiDesignEnv(base_url=...).sync()`."""

from api_design_env.models import ApiDesignAction, ApiDesignObservation, ApiDesignState
from env_common.client import EpisodeClient

__all__ = ["ApiDesignAction", "ApiDesignEnv", "ApiDesignObservation", "ApiDesignState"]


class ApiDesignEnv(EpisodeClient[ApiDesignAction, ApiDesignObservation, ApiDesignState]):
    observation_cls = ApiDesignObservation
    state_cls = ApiDesignState
