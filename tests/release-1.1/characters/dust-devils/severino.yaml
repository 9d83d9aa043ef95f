ruleset: dust-devils
name: Severino
archetype: violence
scores: {craft: 5, resources: 3, violence: 7, emotion: 5}
traits: [Quick to draw, Loyal to a fault]
profile: Gunhand
zero: {text: Can't let an insult lie, level: 2}
state:
  chips: 2
