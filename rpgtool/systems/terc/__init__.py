"""TERC, a minimalist game after TinyD6."""
