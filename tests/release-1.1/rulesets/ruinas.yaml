título: Ruínas
atributos: {força: 0, astúcia: 0, nível: 1}
derivados: {defesa: 10 + $astúcia}
medidores: {pv: 6 + 4 * $nível}
dificuldades: {normal: 15, difícil: 20}
iniciativa: 1d20 + $astúcia
teste: 1d20 + $atributo
ataque:
  rolagem: 1d20 + $força
  resultados:
    - {nome: crítico, quando: $natural = 20, dano: 2 * $arma.dano + $força}
    - {nome: acerto, quando: $rolagem >= $alvo.defesa, dano: $arma.dano + $força}
    - {nome: erro}
armas: {punhos: 1d3, espada: 1d8}
descansos: {noite: {pv: tudo}}
criação: {força: 1d4, astúcia: 1d4}
