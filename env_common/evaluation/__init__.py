"""Plays a model behind an OpenAI-compatible endpoint against either environment."""
