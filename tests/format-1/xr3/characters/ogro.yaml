ruleset: xr3
name: Ogro
npc: true
nature: Ogre
attributes: {body: 4, mind: 1, spirit: 1}
domains: {Club: 1}
equipment:
  - {name: Fence post, domain: Club, dx: 3}
  - {name: Thick hide, armor: 2}
state:
  status: dying
  effects:
    - {kind: dying, left: 2}
  vitality: 0
