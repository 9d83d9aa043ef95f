format: 1
ruleset: xr3
name: Furious goose
npc: true
attributes: {body: 1, mind: 1, spirit: 1}
domains:
  Brawling: {level: 2, attribute: body, defends: false}
equipment:
  - {name: Brawling, domain: Brawling, dx: 2}
