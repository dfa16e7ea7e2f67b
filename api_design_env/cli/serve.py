import argparse
import sys

from api_design_env import cli
from api_design_env.library import open_catalog
from api_design_env.server.settings import ApiDesignSettings
from env_common import serve


def add_arguments(parser: argparse.ArgumentParser) -> None:
    serve.add_arguments(parser, ApiDesignSettings)


def run(arguments: argparse.Namespace) -> None:
    settings = ApiDesignSettings.load()
    # A bad pack or style stops it here.
    open_catalog(arguments.pack or settings.pack, arguments.style or settings.style)
    serve.serve("api_design_env.server.app:app", ApiDesignSettings, arguments)


def main() -> None:
    """The `server` script."""
    cli.main(["serve", *sys.argv[1:]])
