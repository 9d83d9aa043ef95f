"""Dust Devils, by Matt Snyder, in a Brazilian forum's variant."""
