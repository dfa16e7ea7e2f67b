"""Reads `access`: for each role, the condition on the records that it may reach."""

import json
import re
from collections.abc import Iterator, Mapping

from api_design_env.core.call import AccessConditions
from api_design_env.core.design import EVERY_ROLE
from api_design_env.formats.spellings import fold
from api_design_env.formats.values import plain_body, plain_text

_ROLE_KEYS = ("role", "roles", "name")
_CONDITION_KEYS = ("condition", "conditions", "when", "where", "if", "rule", "access")
_ALTERNATIVES = re.compile(r"\bor\b|\|\|", re.IGNORECASE)


def read_access(access: object, roles: object = None) -> AccessConditions:
    """Conditions stay text. Without `access`, they may stand beside the names in `roles`."""
    if access is None or access in ("", {}, [], ()):
        access = roles if states_conditions(roles) else {}
    elif isinstance(access, tuple) and all(type(p) is tuple and len(p) == 2 for p in access):
        access = {plain_text(role): condition for role, condition in access}
    conditions: dict[str, list[str]] = {}
    for role, condition in _entries(plain_body(access)):
        conditions.setdefault(role.strip(), []).append(_as_text(condition))
    return tuple((role, plain_text(_joined(texts, "or"))) for role, texts in conditions.items())


def states_conditions(roles: object) -> bool:
    """Whether `roles` is more than a list of names."""
    if isinstance(roles, list):
        return any(_under(entry, _CONDITION_KEYS) is not None for entry in roles)
    return isinstance(roles, Mapping)


def _entries(access: object) -> Iterator[tuple[str, object]]:
    if roles := _roles_of(access):
        yield from ((role, _under(access, _CONDITION_KEYS)) for role in roles)
    elif isinstance(access, dict):
        yield from access.items()
    elif isinstance(access, list) and any(isinstance(entry, dict) for entry in access):
        for entry in access:
            yield from [(entry, None)] if isinstance(entry, str) else _entries(entry)
    else:
        yield EVERY_ROLE, access


def _roles_of(entry: object) -> list[str]:
    """The roles of an object such as `{"role": "customer", "condition": "..."}`."""
    if not isinstance(entry, dict) or not {*map(fold, entry)} <= {*_ROLE_KEYS, *_CONDITION_KEYS}:
        return []
    roles = _under(entry, _ROLE_KEYS)
    listed = roles if isinstance(roles, list) else [roles]
    return [role for role in listed if isinstance(role, str)]


def _under(entry: object, keys: tuple[str, ...]) -> object:
    pairs = entry.items() if isinstance(entry, Mapping) else ()
    return next((value for key, value in pairs if fold(key) in keys), None)


def _as_text(condition: object) -> str:
    if condition is None:
        return "true"
    if isinstance(condition, str):
        return condition
    if isinstance(condition, list) and {*map(type, condition)} == {str}:
        return _joined(condition, "and")
    return json.dumps(condition, ensure_ascii=False)


def _joined(conditions: list[str], operator: str) -> str:
    if operator == "and" and len(conditions) > 1:
        conditions = [f"({text})" if _ALTERNATIVES.search(text) else text for text in conditions]
    return f" {operator} ".join(conditions)
