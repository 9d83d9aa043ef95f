format: 1
conflict:
  ruleset: dust-devils
  turn: Severino
  order: [Severino, Zefa]
games:
  dust-devils:
    seats:
      Severino:
        score: resources
        goal: Leave
        base: 3
        hand: [AS, "7D", "2C"]
        bid: 1
      Zefa:
        score: violence
        base: 3
        hand: [KS, KH, KD]
        swapped: true
        bet: 2
    discards: ["3D"]
    bidders: [Severino]
