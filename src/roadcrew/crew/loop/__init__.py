"""The one agent loop. `work.py` is the loop itself, and `small.py` all that it does for small models."""
