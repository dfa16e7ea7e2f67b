"""A module for each trainer, over one prompt and one reward. None loads OpenEnv or a trainer."""
