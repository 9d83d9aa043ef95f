# A group of minions acts as one character.
ruleset: fate
name: Marujos
npc: true
minions: {quality: 2, count: 6}
state:
  standing: 5
  stress: 1
