format: 1
ruleset: ruinas
name: Bia
player: Ana
stats: {força: 3, astúcia: 2, nível: 1}
