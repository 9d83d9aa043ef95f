format: 1
games:
  fate:
    zones:
      Dock: []
      Deck: [Dock]
    places: {Marina: Deck, Barão: Deck}
    aspects: [Smoke]
    owed: {Barão: 1}
conflict:
  ruleset: fate
  turn: Marina
  order: [Marina, Barão, Marujos]
