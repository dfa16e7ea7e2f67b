"""Worlds: a product's data model, roles and journeys, from which problems are sampled."""
