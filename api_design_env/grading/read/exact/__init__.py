"""Resolves names exactly, for problems whose brief hands over the data model."""
