"""What every game is built from. Pure: no files, no terminal."""
