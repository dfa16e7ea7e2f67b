"""Runs each journey against a design, by finding a chain of calls that gets to its end."""
