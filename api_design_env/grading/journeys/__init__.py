"""Runs the journeys of a problem against a design."""
