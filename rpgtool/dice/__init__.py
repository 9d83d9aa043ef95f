"""Dice notation, and the sources of chance. Nothing here may slow a scripted roll."""
