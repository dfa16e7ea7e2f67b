"""The rules, grouped by dimension."""

from api_design_env.grading.rules import (
    completeness,
    consistency,
    conventions,
    demands,
    http,
    schema,
)

RULES = tuple(
    rule
    for module in (completeness, conventions, schema, consistency, http, demands)
    for rule in module.rule.rules
)
