"""`python -m api_design_env.baseline_openai`: evaluates an OpenAI model on `curated`."""

import sys

from api_design_env.cli import main

_DEFAULTS = "--model gpt-4o-mini --temperature 0 --api-key-env OPENAI_API_KEY"

if __name__ == "__main__":
    main(["eval", "--default-split", "curated", *_DEFAULTS.split(), *sys.argv[1:]])
