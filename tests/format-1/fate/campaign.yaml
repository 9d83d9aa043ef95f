format: 1
name: fate
macros: {luck: 1d20}
