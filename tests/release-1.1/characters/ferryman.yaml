format: 1
ruleset: terc
name: Ferryman
npc: true
hp: 3
traits: [Opportunist]
weapons: [Dagger]
x-looks: "broad shoulders; stands too close"
