# Um jogo seu: mude o que quiser, e confira com `rpgtool validar`.
# Uma ficha entra nele com `sistema: GAME`. As fórmulas são notação de dados com $nomes.
título: TITLE

# O que toda ficha tem, e quanto vale quando a ficha não diz.
atributos: {força: 2, agilidade: 2, astúcia: 2, luta: 1, saber: 1}

# O dano sai do primeiro medidor. Em 0, o dono fica fora de combate.
medidores:
  saúde: 5 + $força
  vontade: 2 + $astúcia

dificuldades: {normal: 1, difícil: 3, heroica: 5} # sucessos exigidos, para --contra; se faltar, normal
iniciativa: 1d10 + $agilidade # a maior age primeiro

# `rolar NOME astúcia saber`: $atributo é a soma dos que foram ditos, e t6 conta os dados de 6 ou mais.
# $mod é o --mod mais os efeitos; se nenhuma fórmula o usa, eles somam no total.
teste:
  rolagem: max(0, $atributo + $mod)d10t6
  resultados: # vale o primeiro cujo `quando` se cumpre
    - {nome: triunfo, quando: $rolagem >= $dificuldade + 3, sucesso: sim}
    - {nome: sucesso, quando: $rolagem >= $dificuldade, sucesso: sim}
    - {nome: falha}

# O defensor rola `contra`. Um nome sozinho é do atacante, e $alvo. marca os do defensor.
ataque:
  rolagem: max(0, $força + $luta + $mod)d10t6
  contra: max(0, $alvo.agilidade + $alvo.mod)d10t6
  resultados:
    - {nome: acerto, quando: $rolagem > $contra, dano: $rolagem - $contra + $arma.dano}
    - {nome: errou}

# Todos têm a primeira. A ficha lista as outras que carrega: armas: [espada]
armas:
  punhos: {dano: 0}
  faca: {dano: 1}
  espada: {dano: 2}

# Para `descansar NOME noite` e `curar NOME --descanso noite`.
descansos:
  noite: {horas: 8, saúde: 1, vontade: tudo}

# O que `criar-personagem` rola, e quantas armas sorteia.
criação: {força: 1d3 + 1, agilidade: 1d3 + 1, astúcia: 1d3 + 1, luta: 1d3, saber: 1d3, armas: 1}
