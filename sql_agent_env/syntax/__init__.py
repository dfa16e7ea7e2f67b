"""What can be told from a query's tokens, without a database."""
