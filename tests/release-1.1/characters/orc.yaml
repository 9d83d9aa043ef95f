format: 1
ruleset: ruinas
name: Orc
npc: true
stats: {força: 0, astúcia: 0, nível: 1}
gauges: {pv: 2}
state:
  status: taken-out
  pv: 0
