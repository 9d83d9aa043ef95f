sistema: genérico
nome: Mira
medidores: {pv: 20, mana: 6}
atributos: {força: 3}
iniciativa: 1d20 + 2
rolagens: {machado: 1d20 + $força + 2}
state:
  pv: 15
