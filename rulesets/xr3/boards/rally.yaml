# A looping race: two laps, and the placings count.
name: {en: The Donkey-Cart Rally, pt: O Rali das Carroças}
kind: fast
domain: body  # anyone who can hold the reins may race; Driving or Riding serve if higher
transport: true
laps: 2
race: true
sight: 99
squares:
  - name: {en: Church, pt: Igreja}
    text: {en: The priest drops his handkerchief. Two laps!, pt: O padre solta o lenço. Duas voltas!}
  - {}
  - name: {en: Downhill, pt: Ladeira}
    text: {en: "No brakes, no worries.", pt: "Sem freio, sem preocupação."}
    move: 2
  - name: {en: Market, pt: Feira}
    text: {en: Your donkey has seen the carrots., pt: Seu jegue viu as cenouras.}
    lose_turns: 1
  - {name: {en: Fork, pt: Trevo}, next: [ford, road]}
  - id: ford
    name: {en: Ford, pt: Vau}
    text: {en: "It is shorter, if the donkey agrees.", pt: "É mais curto, se o jegue concordar."}
    challenge: {test: spirit, vs: normal, gate: true, help: false}
    next: mill
  - {id: road, name: {en: Road, pt: Estrada}}
  - name: {en: Potholes, pt: Buracos}
    trap: {damage: 1, test: body, vs: normal}
  - {}
  - {id: mill, name: {en: Mill, pt: Engenho}}
  - name: {en: Crowd, pt: Torcida}
    table:
      - {weight: 3, text: {en: They cheer., pt: Eles aplaudem.}}
      - {weight: 2, text: {en: A firecracker. Hold on!, pt: Um rojão. Segure-se!}, move: 1}
      - {text: {en: Your aunt wants a word., pt: Sua tia quer dar uma palavrinha.}, lose_turns: 1}
  - name: {en: Last bend, pt: Curva}
