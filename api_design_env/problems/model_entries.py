"""Reads the `model` of a version-3 problem of requirements as the `resources` that it stands for.

Its fields are written as those of a problem of journeys are: optional unless `required`, and marked
`server`, `secret` or `workflow` in place of standing in a group.
"""

from typing import Any

from api_design_env.problems.entries import BrokenReferenceError, Place
from api_design_env.problems.journeys.lines import field_keys_of

_GROUPS = {"secret": "secret_fields", "server": "server_fields", "workflow": "workflow_fields"}


def with_resources(data: dict[Any, Any]) -> dict[Any, Any]:
    model = data["model"]
    if isinstance(model, dict):
        model = {name: _resource(name, entity) for name, entity in model.items()}
    return {key: value for key, value in data.items() if key != "model"} | {"resources": model}


def place_in_model(place: Place) -> Place:
    """Where the file has what is at a place in `resources`."""
    if place[:1] != ("resources",):
        return place
    return ("model", *("fields" if part in _GROUPS.values() else part for part in place[1:]))


def _resource(entity: str, written: Any) -> Any:
    if not (isinstance(written, dict) and isinstance(written.get("fields"), dict)):
        return written
    groups: dict[str, dict[str, Any]] = {"fields": {}}
    for name, field in written["fields"].items():
        try:
            keys = field_keys_of(field) if isinstance(field, str) else field or {}
        except ValueError as error:
            raise BrokenReferenceError(("model", entity, "fields", name), str(error)) from None
        group = "fields"
        if isinstance(keys, dict):
            group = next((group for mark, group in _GROUPS.items() if keys.get(mark)), group)
            usual = {"type": "id" if "link" in keys else "string", "required": False}
            keys = usual | {
                key: value for key, value in keys.items() if key not in (*_GROUPS, "link")
            }
        groups.setdefault(group, {})[name] = keys
    return written | groups
