"""The terminal's front end: it reads a line, asks the engine, and shows what that says."""
