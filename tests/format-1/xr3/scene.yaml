format: 1
games:
  xr3:
    adventure:
      file: bell
      chapter: "2"
      party: [Iara, Tadeu]
      acted: true
    board:
      difficulty: easy
      pieces:
        Iara: {at: "2", moved: true}
        Tadeu: {at: "2", leader: Iara, moved: true}
      foes:
        Furious goose: {at: "11", walker: 0, heading: 1}
      visited: ["1", "2"]
      acting: true
    guards:
      Iara: {enemy: Ogro, clock: 0}
    challenges:
      Mind: {trait: mind, resistance: 9, left: 9}
conflict:
  ruleset: xr3
  turn: Iara
  order: [Iara, Tadeu, Ogro]
