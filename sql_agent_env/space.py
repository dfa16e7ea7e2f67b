"""Stages the files of the SQL environment's Hugging Face Space, from a checkout."""

import shutil
import sys
from pathlib import Path

from env_common.errors import CallerError

# Both environments are one distribution, so every package goes along.
_PACKAGES = ("api_design_env", "env_common", "sql_agent_env")
_FILES = ("__init__.py", "constraints.txt", "LICENSE")
_OWN_FILES = "sql_space"
_EDITS = {
    "Dockerfile": ("ARG ENV_PACKAGE=api_design_env", "ARG ENV_PACKAGE=sql_agent_env"),
    "pyproject.toml": ('"api_design_env.cli.serve:main"', f'"{__name__}:server"'),
}


def stage(checkout: Path, folder: Path) -> None:
    """Fill `folder`, which must be new or empty, with what `openenv push` takes."""
    for name in (_OWN_FILES, *_PACKAGES, *_FILES, *_EDITS):
        if not (checkout / name).exists():
            raise CallerError(f"Run this in the root of a checkout: {checkout} has no {name}")
    if folder.exists() and any(folder.iterdir()):
        raise CallerError(f"{folder} is not empty")
    edited = {name: _edited(checkout / name, *edit) for name, edit in _EDITS.items()}

    caches = shutil.ignore_patterns(".*", "__pycache__")
    shutil.copytree(checkout / _OWN_FILES, folder, ignore=caches, dirs_exist_ok=True)
    for name in _PACKAGES:
        shutil.copytree(checkout / name, folder / name, ignore=caches)
    for name in _FILES:
        shutil.copy(checkout / name, folder)
    for name, text in edited.items():
        (folder / name).write_text(text, encoding="utf-8")


def _edited(path: Path, old: str, new: str) -> str:
    text = path.read_text(encoding="utf-8")
    if old not in text:
        raise CallerError(f"{path} no longer holds {old}, so the Space would not serve SQL")
    return text.replace(old, new)


def server() -> None:
    """The Space's `server` script."""
    from sql_agent_env.cli import main

    main(["serve", *sys.argv[1:]])
