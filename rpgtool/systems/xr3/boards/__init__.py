"""Boards and adventures: what makes Modo Passatempo itself."""
