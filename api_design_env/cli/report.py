from env_common.evaluation.report import add_arguments, run

__all__ = ["add_arguments", "run"]
