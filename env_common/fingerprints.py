"""Fingerprints: short hashes with which a stored row or transcript notices an edited problem.

Users store them, so the same data must give the same fingerprint in every later release.
"""

import hashlib
import json

from env_common.errors import CallerError, shorten


def digest(data: object) -> str:
    """Hash parsed YAML or JSON. The order of a mapping's keys doesn't count."""
    text = json.dumps(_as_json(data, ()), sort_keys=True, default=str)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def check_fingerprint(stored: str | None, current: str, problem_id: str, made: str) -> None:
    """Raise CallerError if the problem has changed since `made` (such as "this row") was stored.

    Older files hold no fingerprints, and pass.
    """
    if stored and stored != current:
        raise CallerError(
            f"'{shorten(problem_id)}' has changed since {made} was made: its fingerprint was "
            f"{shorten(str(stored))} and is now {current}. Restore the files that define it, "
            f"or make {made} again"
        )


def _as_json(data: object, parents: tuple[int, ...]) -> object:
    """YAML also allows keys that aren't text, and a value that contains itself."""
    if not isinstance(data, dict | list | tuple):
        return data
    if id(data) in parents:
        return {"$cycle": parents.index(id(data))}
    parents = (*parents, id(data))
    if isinstance(data, dict):
        return {str(key): _as_json(value, parents) for key, value in data.items()}
    return [_as_json(item, parents) for item in data]
