"""How live sources are asked: their addresses, their limits, and the cache of their replies."""
