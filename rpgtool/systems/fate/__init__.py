"""Fate 3, as in Spirit of the Century, by Evil Hat."""
