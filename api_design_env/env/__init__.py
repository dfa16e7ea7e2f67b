"""An episode: its attempts, its rewards, and what the agent is told after each step."""
