"""What there is to know before planning: where to go, its places, and what the web says."""
