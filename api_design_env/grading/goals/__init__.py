"""Checks a design against a problem's goals: one checker for requirements, and one for journeys."""
