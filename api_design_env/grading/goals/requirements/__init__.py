"""Finds the endpoint that meets each requirement, and the fields that it lacks."""
