# Um jogo seu: mude o que quiser, e confira com `rpgtool validar`.
# Uma ficha entra nele com `sistema: GAME`. As fórmulas são notação de dados com $nomes.
título: TITLE

# O que toda ficha tem, e quanto vale quando a ficha não diz.
atributos: {força: 0, agilidade: 0, astúcia: 0, charme: 0, armadura: 0}

# O dano sai do primeiro medidor. Em 0, o dono fica fora de combate.
medidores:
  pv: 8 + $força
  sorte: 3

iniciativa: 2d6 + $agilidade # a maior age primeiro

# `rolar NOME astúcia`: $atributo é o que foi dito. Vale o primeiro resultado cujo `quando` se cumpre.
teste:
  rolagem: 2d6 + $atributo
  resultados:
    - {nome: sucesso, quando: $rolagem >= 10, sucesso: sim}
    - {nome: parcial, quando: $rolagem >= 7, sucesso: sim}
    - {nome: falha}

# O defensor rola `contra`. Um nome sozinho é do atacante, e $alvo. marca os do defensor.
ataque:
  rolagem: 2d6 + $força
  contra: 2d6 + $alvo.agilidade
  resultados:
    - nome: em cheio
      quando: $rolagem >= $contra + 4
      dano: $arma.dano + 2 - $alvo.armadura
    - nome: acerto
      quando: $rolagem >= $contra
      dano: $arma.dano - $alvo.armadura
    - nome: errou

# Todos têm a primeira. A ficha lista as outras que carrega: armas: [espada]
armas:
  punhos: {dano: 1}
  faca: {dano: 2}
  espada: {dano: 3}

# Para `descansar NOME noite` e `curar NOME --descanso noite`.
descansos:
  noite: {horas: 8, pv: 3, sorte: tudo}

# O que `criar-personagem` rola, e quantas armas sorteia.
criação: {força: 1d4 - 2, agilidade: 1d4 - 2, astúcia: 1d4 - 2, charme: 1d4 - 2, armas: 1}
