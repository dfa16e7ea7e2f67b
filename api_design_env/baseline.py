"""`python -m api_design_env.baseline`: the baseline table."""

import sys

from api_design_env.cli import main

if __name__ == "__main__":
    main(["baseline", *sys.argv[1:]])
