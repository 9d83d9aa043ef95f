"""What a game is built from. Pure: no files, no terminal. Games import only this."""
