"""Play a model against an environment: `python inference.py`.

Set API_BASE_URL, MODEL_NAME and HF_TOKEN (or API_KEY). With ENV_URL, it plays whichever
environment that server holds; without, the API design environment in this process.
"""

from api_design_env.evaluation import adapter as api_design
from env_common.evaluation.inference import run_inference
from sql_agent_env.evaluation import adapter as sql_agent

if __name__ == "__main__":
    run_inference(api_design(), sql_agent())
