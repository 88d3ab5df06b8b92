"""Crews of role-playing AI agents."""
