import argparse
import sys

from api_design_env import cli
from api_design_env.problems import catalog
from api_design_env.server.settings import ApiDesignSettings
from env_common import serve


def add_arguments(parser: argparse.ArgumentParser) -> None:
    serve.add_arguments(parser, ApiDesignSettings)


def run(arguments: argparse.Namespace) -> None:
    catalog(arguments.pack or ApiDesignSettings.load().pack)  # A bad pack stops it here.
    serve.serve("api_design_env.server.app:app", ApiDesignSettings, arguments)


def main() -> None:
    """The `server` script."""
    cli.main(["serve", *sys.argv[1:]])
