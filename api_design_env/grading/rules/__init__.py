"""The rules, a module a dimension."""

from api_design_env.grading.rules import completeness, consistency, conventions, http, schema

RULES = tuple(
    rule
    for module in (completeness, conventions, schema, consistency, http)
    for rule in module.rule.rules
)
