from api_design_env.cli import main
from env_common.cli import or_default_command

if __name__ == "__main__":
    main(or_default_command("baseline"))
