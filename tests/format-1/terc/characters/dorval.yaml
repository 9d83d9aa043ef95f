sistema: TERC
nome: Dorval
herança: Anão
pv: 8
armadura: {pontos: 2, pesada: sim}
traços: [Duro de Matar, Socorrista, Parrudo]
grupo de armas: pesada
armas:
  - {nome: Machado grande, tipo: pesada, treino: dominada}
  - {nome: Pique, tipo: pesada, treino: proficiente, perfurante: sim}
state:
  effects:
    - {kind: stunned}
    - {kind: dazed, turns: 1}
  hp: 5
