# Whatever isn't listed is a d4.
ruleset: hecatombe
name: Sentinela
npc: true
attributes: {Strength: d8, Dexterity: d8, Stamina: d6}
actions: {Firearms: d8, Martial Arts: d6, Perception: d8}
situations: {Combat: d8, Dodge: d6}
equipment:
  - {name: Service pistol, kind: firearm, damage: 2d6}
state:
  effects:
    - {kind: bleeding, every: 5, due: 5, amount: 10}
  hp: 131
  parts: {left-arm: 0, left-hand: 0}
  lost: [left-arm, left-hand]
  bleeding: 2
  open_wounds: 1
