"""Checks the reward: valid designs must keep their marks, and wrong or lazy ones must not."""
