ruleset: dust-devils
name: Coronel
npc: true
archetype: resources
scores: {craft: 4, resources: 8, violence: 5, emotion: 3}
traits: [Patient as a vulture, Never forgets a debt]
profile: Landowner
zero: {text: Has to own whatever he can see, level: 3}
state:
  chips: 4
