"""Typed reading of plain data: shapes, fields, forgiving names, and errors with a place."""
