"""Resolves names leniently, with synonyms, for problems whose brief is prose."""
