"""Where problems come from: curated files, the generator, and users' packs."""

from api_design_env.problems.lookup import Catalog, PackPath, catalog, curated

__all__ = ["Catalog", "PackPath", "catalog", "curated"]
