import argparse

from env_common import serve
from sql_agent_env.server.settings import SQLSettings
from sql_agent_env.tasks import load_catalog


def add_arguments(parser: argparse.ArgumentParser) -> None:
    serve.add_arguments(parser, SQLSettings)


def run(arguments: argparse.Namespace) -> None:
    load_catalog(arguments.sql_data or SQLSettings.load().sql_data)  # Bad data stops it here.
    serve.serve("sql_agent_env.server.app:app", SQLSettings, arguments)
