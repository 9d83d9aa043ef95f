# Um jogo seu: mude o que quiser, e confira com `rpgtool validar`.
# Uma ficha entra nele com `sistema: GAME`. As fórmulas são notação de dados com $nomes.
título: TITLE

# O que toda ficha tem, e quanto vale quando a ficha não diz.
atributos: {força: 0, agilidade: 0, astúcia: 0, nível: 1, armadura: 0}
derivados:
  defesa: 10 + $agilidade + $armadura

# O dano sai do primeiro medidor. Em 0, o dono fica fora de combate.
medidores:
  pv: 6 + 4 * $nível
  mana: max(0, $nível + $astúcia)

dificuldades: {fácil: 10, normal: 15, difícil: 20} # para --contra; se faltar, normal
iniciativa: 1d20 + $agilidade # a maior age primeiro

# `rolar NOME força`: $atributo é o que foi dito. Vale o primeiro resultado cujo `quando` se cumpre.
teste:
  rolagem: 1d20 + $atributo
  resultados:
    - {nome: sucesso, quando: $rolagem >= $dificuldade, sucesso: sim}
    - {nome: falha}

# $natural é só o dado. Cada menção aos dados da arma os rola de novo.
ataque:
  rolagem: 1d20 + $arma.bônus + $nível
  resultados:
    - {nome: crítico, quando: $natural = 20, dano: $arma.dano + $arma.dano + $arma.bônus}
    - {nome: desastre, quando: $natural = 1}
    - {nome: acerto, quando: $rolagem >= $alvo.defesa, dano: $arma.dano + $arma.bônus}
    - {nome: errou}

# Todos têm a primeira. A ficha lista as outras que carrega: armas: [espada]
armas:
  punhos: {dano: 1d3, bônus: $força}
  espada: {dano: 1d8, bônus: $força}
  arco: {dano: 1d6, bônus: $agilidade}

# Para `descansar NOME noite` e `curar NOME --descanso noite`.
descansos:
  curto: {horas: 1, pv: 1d6}
  noite: {horas: 8, pv: tudo, mana: tudo}

# O que `criar-personagem` rola, e quantas armas sorteia.
criação: {força: 1d4 - 1, agilidade: 1d4 - 1, astúcia: 1d4 - 1, armadura: 1d3 - 1, armas: 1}
