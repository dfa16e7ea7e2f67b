"""Adapters for trainers. They share one prompt and one reward, and none of them loads OpenEnv."""
