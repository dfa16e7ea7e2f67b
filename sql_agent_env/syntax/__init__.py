"""Reads and rewrites a query by its tokens, without a database.

A full parser would add a second dialect. sqlglot 30.41 rejects 2 of our 201 test queries, changes
the meaning of `CAST(x AS NUMERIC)` and `mod()`, and takes 2.8 s on 16 nested `date()` calls.
"""
