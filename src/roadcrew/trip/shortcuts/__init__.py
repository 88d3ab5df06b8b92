"""Ways to answer sooner than the whole crew: an early preview, or a stored plan for the same request."""
