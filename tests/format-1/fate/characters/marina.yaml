ruleset: fate
name: Marina
aspects:
  - Bullies make my knuckles itch
  - I have crashed better planes than this
  - Nobody gets left in the jungle
  - Wanted in four ports
  - Double or nothing, always
  - I know a fellow in Manaus
  - Three seasons with the circus
  - My word is worth more than my life
  - Grandmother's compass points to trouble
  - The Baron shot down my brother
skills:
  Pilot: Superb
  Fists: Great
  Alertness: Great
  Athletics: Good
  Engineering: Good
  Resolve: Good
  Guns: Fair
  Endurance: Fair
  Survival: Fair
  Gambling: Fair
  Might: Average
  Drive: Average
  Rapport: Average
  Contacting: Average
  Intimidation: Average
stunts:
  - {name: Barroom Ballet, skill: Fists, when: when outnumbered}
  - {name: Call That a Landing, skill: Pilot, when: landing a damaged craft}
  - {name: Off the Church Bell, skill: Guns, cost: 1, when: against a target behind cover}
  - {name: Anything with an Engine, skill: Pilot, replaces: Drive}
  - {name: Knows Where It Hurts, skill: Engineering, complements: Guns, when: against machines}
state:
  fate_points: 9
