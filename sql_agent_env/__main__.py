from env_common.cli import or_default_command
from sql_agent_env.cli import main

if __name__ == "__main__":
    main(or_default_command("baseline"))
