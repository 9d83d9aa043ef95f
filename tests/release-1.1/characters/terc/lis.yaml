ruleset: terc
name: Lis
heritage: Fey
hp: 6
traits: [Blind Fighting, Opportunist, Tumbler]
weapon_group: light
weapons:
  - {name: Spear, kind: light, skill: mastered, piercing: true}
  - {name: Dagger, kind: light, skill: proficient}
  - {name: Sling, kind: ranged, skill: untrained}
state:
  effects:
    - {name: dazzled, left: 2, advantage: false}
