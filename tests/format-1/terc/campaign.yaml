format: 1
name: terc
macros: {luck: 1d20}
