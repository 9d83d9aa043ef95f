"""Commands that need more than the table: the journal, the folder or the terminal."""
