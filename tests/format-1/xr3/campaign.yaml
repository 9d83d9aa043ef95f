format: 1
name: xr3
macros: {luck: 1d20}
