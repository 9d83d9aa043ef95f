"""Hecatombe, a Brazilian post-apocalyptic game."""
