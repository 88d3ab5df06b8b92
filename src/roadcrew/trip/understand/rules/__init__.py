"""Literal rules: what a message plainly says, read with no model."""
