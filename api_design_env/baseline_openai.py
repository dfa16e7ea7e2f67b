"""`python -m api_design_env.baseline_openai`: `eval`, with an OpenAI model by default."""

import sys

from api_design_env.cli import main

_DEFAULTS = ["--model", "gpt-4o-mini", "--temperature", "0", "--api-key-env", "OPENAI_API_KEY"]

if __name__ == "__main__":
    main(["eval", *_DEFAULTS, *sys.argv[1:]])
