"""An environment that takes a design and does nothing, served in two ways."""
