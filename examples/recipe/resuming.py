"""Finds what an earlier run of the same command has left."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from env_common.errors import CallerError
from env_common.files import new_file

_SETTINGS = "settings.json"


def check_settings(folder: Path, settings: Mapping[str, Any]) -> None:
    """Stores the settings, and refuses others once the folder holds any work."""
    path = folder / _SETTINGS
    text = json.dumps(settings, indent=2, sort_keys=True, default=str)
    files = (file for file in folder.rglob("*") if file.is_file() and file.name != _SETTINGS)
    if not any(file.stat().st_size for file in files):
        with new_file(path, replace=True) as file:
            file.write(text.encode())
        return
    if not path.exists():
        raise CallerError(f"{folder} holds other files; choose another --output_dir")
    stored, given = json.loads(path.read_bytes()), json.loads(text)
    changes = [
        f"{name} was {stored[name]} and is now {given[name]}"
        for name in sorted(stored.keys() & given.keys())
        if stored[name] != given[name]
    ]
    if changes:
        advice = f"Choose another --output_dir, or remove {folder}"
        raise CallerError(f"Can't resume: {'; '.join(changes)}. {advice}.")


def last_checkpoint(folder: Path) -> tuple[str | None, int]:
    """The last whole checkpoint and its step. The trainer writes a checkpoint's state last."""
    whole = {0: None}
    for state in folder.glob("checkpoint-*/trainer_state.json"):
        try:
            whole[json.loads(state.read_bytes())["global_step"]] = str(state.parent)
        except ValueError:
            continue
    return whole[max(whole)], max(whole)
