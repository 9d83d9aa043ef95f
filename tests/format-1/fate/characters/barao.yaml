ruleset: fate
name: Barão
npc: true
aspects: [Never a hair out of place, The sky belongs to me, Always another way out]
skills: {Pilot: 5, Intimidation: 4, Weapons: 3, Guns: 3, Resolve: 3, Alertness: 2, Athletics: 2}
state:
  health: [5]
