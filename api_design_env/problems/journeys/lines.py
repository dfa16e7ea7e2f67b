"""The one-line forms of a field, a transition and a step, as the mappings that they stand for."""

import re
from typing import Any

from api_design_env.core.model import snake

_FLAGS = ("required", "unique", "server", "secret", "bulky", "workflow")
_TRANSITION = re.compile(r"([^>]+)->([^,>]+)(, *needs a reason)?(, *hides it)?")
_CHILDREN = re.compile(r"([^()]+)\(([^()]*)\)")
_OLD_ACTIONS = {"see": "read", "edit": "update", "move": "action", "erase": "delete"}
_ACTIONS = ("list", "read", "create", "update", "delete", "action", "watch")
_CLAUSES = ("of", "by", "holds", "shows", "sets", "filters", "sort", "where", "when", "for")


def items(written: Any, separator: str = ",") -> Any:
    """A list, from `a, b`."""
    if not isinstance(written, str):
        return written
    return [part.strip() for part in written.split(separator) if part.strip()]


def field_keys_of(line: str) -> dict[str, Any]:
    """From `money, required, label commercial`, `small|large` or `link to customer`."""
    keys: dict[str, Any] = {}
    types: list[str] = []
    for part in items(line):
        first, _, value = part.partition(" ")
        if part in _FLAGS:
            keys[part] = True
        elif first == "link":
            keys["link"] = value.removeprefix("to ").strip()
        elif first == "label":
            keys["label"] = value.strip()
        elif first in ("also", "parts"):
            keys[first] = items(value, "|")
        elif "|" in part and "(" not in part:
            keys["choices"] = items(part, "|")
        elif part != "optional":
            types.append(part)
    if len(types) > 1 or any(" " in kind for kind in types):
        raise ValueError(
            f"can't read '{types[-1][:40]}'. A field has one type, and commas between its marks: "
            f"{', '.join(_FLAGS)}, link, label, also and parts"
        )
    return keys | ({"type": types[0]} if types else {})


def transition_keys_of(line: str) -> dict[str, Any]:
    """From `placed|accepted -> cancelled, needs a reason`."""
    parts = _TRANSITION.fullmatch(line.strip())
    if parts is None:
        raise ValueError("write it as 'placed|accepted -> cancelled, needs a reason'")
    marks = {"needs_reason": bool(parts[3]), "hides": bool(parts[4])}
    return {"from": items(parts[1], "|"), "to": parts[2].strip(), **marks}


def step_keys(written: Any) -> Any:
    """From `list dishes; shows name, price; when few`, or from a mapping in either vocabulary."""
    keys = _clauses(written) if isinstance(written, str) else written
    if not isinstance(keys, dict):
        return keys
    keys = {"by" if key == "roles" else key: value for key, value in keys.items()}
    if isinstance(action := keys.get("do"), str):
        keys["do"] = _OLD_ACTIONS.get(action, action)
    if isinstance(circumstances := items(keys.get("when")), list):
        keys["when"] = [snake(str(name)) for name in circumstances]
    if "for" in keys:
        keys["for"] = items(keys["for"])
    return keys


def _clauses(line: str) -> dict[str, Any]:
    keys: dict[str, Any] = {}
    for clause in items(line, ";"):
        key, _, value = clause.partition(" ")
        for name, part in _clause(key, value.strip()).items():
            if name in keys and name != "with":
                raise ValueError(f"'{key}' stands twice in one step")
            keys[name] = keys.get(name, {}) | part if name == "with" else part
    return keys


def _clause(key: str, value: str) -> dict[str, Any]:
    if key in _ACTIONS:
        return {"do": key} | ({"verb" if key == "action" else "of": value} if value else {})
    if key == "search" and not value:
        return {"search": True}
    if key == "with" and (children := _CHILDREN.fullmatch(value)):
        return {"with": {children[1].strip(): children[2]}}
    if key in _CLAUSES and value:
        return {key: value}
    raise ValueError(
        f"can't read '{key} {value[:40]}'. Clauses are separated by ';'. Each is one of "
        f"{', '.join(_ACTIONS)}; 'search'; 'with lines (a, b)'; or one of {', '.join(_CLAUSES)} "
        "and its value"
    )
