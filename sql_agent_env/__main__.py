import sys

from sql_agent_env.cli import main

if __name__ == "__main__":
    # With no command, the baseline table.
    has_command = len(sys.argv) > 1 and not sys.argv[1].startswith("-")
    main(sys.argv[1:] if has_command else ["baseline", *sys.argv[1:]])
