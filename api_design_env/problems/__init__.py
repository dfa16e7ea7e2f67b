"""Where problems come from: curated files, the generator, and users' packs."""

from api_design_env.problems.lookup import Catalog, PackPath, StylePath, catalog, curated

__all__ = ["Catalog", "PackPath", "StylePath", "catalog", "curated"]
