"""The rules of problems that are graded by running their journeys."""
