sistema: terc
nome: Salteador
npc: sim
pv: 3
armas:
  - {nome: Espada curta, tipo: leve}
  - {nome: Arco, tipo: à distância}
state:
  effects:
    - {kind: poison, every: 10, due: 10, amount: 1, limit: 2}
