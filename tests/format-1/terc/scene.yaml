format: 1
games:
  terc: {dark: true, late: [Dorval], spent: 1}
conflict:
  ruleset: terc
  turn: Lis
  order: [Lis, Salteador, Dorval]
