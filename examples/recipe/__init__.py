"""The parts of train_grpo.py."""
