"""The trip crew."""
