format: 1
name: Six tables
house_rules:
  xr3:
    difficulty: {heroic: 12}
macros:
  bolt: $1d6[lightning]
