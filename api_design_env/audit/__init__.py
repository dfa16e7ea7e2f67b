"""Checks of the reward itself, and of a pack of problems."""
