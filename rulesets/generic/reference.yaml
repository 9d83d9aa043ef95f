topics:
  sheets:
    title: {en: Sheets, pt: Fichas}
    en: "A sheet has `gauges`, `stats`, `initiative` and `rolls` of its own. The first gauge is what `damage` and `heal` move, and at 0 its owner is taken out. A roll is dice with the sheet's $names, as in 1d20 + $might; with `--vs` it succeeds on reaching that. The highest initiative acts first, and those with none act last. Orc:15 brings on an extra with 15 hp. For tests and attacks, write the game: `init --ruleset ID --like d20`."
    pt: "A ficha traz seus próprios `medidores`, `atributos`, `iniciativa` e `rolagens`. O primeiro medidor é o que `dano` e `curar` movem, e em 0 o dono fica fora de combate. Uma rolagem são dados com os $nomes da ficha, como 1d20 + $força; com `--vs`, tem sucesso se alcançar o valor. A maior iniciativa age primeiro, e quem não tem age por último. Orc:15 põe em cena um figurante com 15 hp. Para testes e ataques, escreva o jogo: `iniciar --ruleset ID --like d20`."
    tables: [hp]
