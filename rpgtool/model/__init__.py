"""What there is: sheets, scenes, steps, reports and viewers."""
