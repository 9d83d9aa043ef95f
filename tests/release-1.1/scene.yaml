format: 1
clock: 28800
countdowns:
  - {name: Flood, size: 4, secret: true}
  - {name: Chase, size: 6, value: 2}
  - {name: Zeppelin, size: 4}
games:
  xr3:
    board:
      file: rally
      pieces:
        Iara: {at: "1"}
        Tadeu: {at: "1"}
      visited: ["1"]
current: hangar
scenes:
  ruins:
    conflict:
      ruleset: ruinas
      turn: Bia
      order: [Bia, Orc]
      initiative: {Bia: 15, Orc: 4}
    extras:
      Orc: {made: 339163492}
  saloon:
    conflict:
      ruleset: dust-devils
      turn: Severino
      order: [Severino, Zefa, Coronel]
    games:
      dust-devils:
        seats:
          Severino:
            score: violence
            goal: Take back the deed
            base: 7
            hand: ["9C", "8S", "3S", "3D", "2H", KD, JH]
            bet: 2
          Zefa:
            score: craft
            base: 6
            hand: [AS, KS, "4C", "6C", "6S", KH]
          Coronel:
            score: resources
            base: 8
            hand: [AC, "4H", "8D", "7H", "9H", "5C", "2C", "9S"]
  road:
    conflict:
      ruleset: hecatombe
      turn: Kaya
      order: [Kaya, Sentinela]
    games:
      hecatombe:
        initiative: {Kaya: 19, Sentinela: 10}
  temple:
    conflict:
      ruleset: terc
      turn: Lis
      order: [Lis, Salteador 1, Salteador 2, Nico]
      initiative: {Lis: 6, Nico: 2}
    extras:
      Salteador 1: {of: Salteador, made: 335085754}
      Salteador 2: {of: Salteador, made: 399266680}
    games:
      terc:
        used: {Lis: 0}
  hangar:
    conflict:
      ruleset: fate
      turn: Marina
      order: [Marina, Barão, Marujos, Sombra, Anselmo]
      hidden: [Sombra]
      entered: [Marina, Barão, Marujos, Anselmo, Sombra]
    games:
      fate:
        zones:
          Hangar: []
          Zeppelin: [Hangar]
        leaders: {Marujos: Barão}
        spin: Barão
