"""Translation and layout of results. Nothing here calculates."""
