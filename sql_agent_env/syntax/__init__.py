"""Reads and rewrites a query by its tokens, without a database."""
