"""`openenv push` takes a folder for an environment only if it has this file."""
