"""Faults that Roadcrew must survive. Each script prints its figures, and exits with 1 if a check fails."""
