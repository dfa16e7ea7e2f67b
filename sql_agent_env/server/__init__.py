"""The OpenEnv server."""

from env_common.startup import skip_unused_imports_if_launched

skip_unused_imports_if_launched(f"{__name__}.app:app")
