sistema: dust-devils
nome: Zefa
arquétipo: Emoção
pontuações: {Ofício: 6, Recursos: 5, Violência: 3, Emoção: 6}
traços: [Lábia de mascate, Sangue-frio]
perfil: Carteadora
zero: {texto: Foge quando mais importa, nível: 1}
state:
  chips: 1
