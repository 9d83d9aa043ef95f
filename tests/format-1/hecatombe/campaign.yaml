format: 1
name: hecatombe
macros: {luck: 1d20}
