# Imported first, or a checkout named api_design_env would shadow the package.
import api_design_env  # noqa: F401
