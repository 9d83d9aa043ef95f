format: 1
name: dust-devils
macros: {luck: 1d20}
