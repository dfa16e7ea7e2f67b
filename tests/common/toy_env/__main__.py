import argparse

from env_common.serve import add_arguments, serve

from .settings import ToySettings

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="toy_env")
    add_arguments(parser, ToySettings)
    serve("toy_env.app:app", ToySettings, parser.parse_args())
