format: 1
conflict:
  ruleset: hecatombe
  turn: Kaya
  order: [Kaya, Sentinela, Bigorna]
  round: 2
games:
  hecatombe:
    initiative: {Kaya: 19, Bigorna: 11, Sentinela: 14}
    npcs:
      Drone: {shoot: d8+d8+d6}
clock: 6
