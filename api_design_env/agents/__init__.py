"""Policies that use no model: the baselines, and the cheats that the audit tries."""
