"""The commands that every game has. A game may put its own in place of any of them."""
