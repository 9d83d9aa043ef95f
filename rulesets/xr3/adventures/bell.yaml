# For one to four characters, in about twenty minutes.
name: {en: The Bell of Santa Preguiça, pt: O Sino de Santa Preguiça}
defeat: fished-out
chapters:
  - text:
      en: The village of Santa Preguiça gets up when its bell rings, and not before. Three nights ago somebody stole the bell. Since then the bread has gone unbaked, the cows are furious, and the mayor has been snoring on the bandstand. You were camping out of earshot, so you are the only people awake. A trail of wet, webbed footprints leads into the woods.
      pt: A vila de Santa Preguiça levanta quando o sino toca, e nunca antes. Há três noites roubaram o sino. Desde então o pão não assa, as vacas estão furiosas e o prefeito ronca no coreto. Vocês acampavam longe, e são os únicos acordados. Um rastro de pegadas molhadas, de pato ou coisa pior, entra na mata.

  - name: {en: The woods, pt: A mata}
    text:
      en: Whoever knows the woods goes faster, and can lead the others as one group.
      pt: Quem conhece a mata anda mais depressa, e pode liderar os outros num grupo só.
    board:
      kind: natural
      difficulty: easy
      two_way: true
      sight: 1
      squares:
        - name: {en: Village, pt: Vila}
        - name: {en: Orchard, pt: Pomar}
          text: {en: "A guava tree, and nobody awake to mind. You fill your pockets.", pt: "Uma goiabeira, e ninguém acordado para reclamar. Vocês enchem os bolsos."}
          prize: {item: {en: Guavas, pt: Goiabas}}
          after: {en: Only the green ones are left., pt: Só sobraram as verdes.}
        - name: {en: Fork, pt: Trevo}
          text: {en: The footprints go both ways. The thief got lost here too., pt: As pegadas vão para os dois lados. O ladrão também se perdeu aqui.}
          next: [bog, ridge]
        - id: bog
          name: {en: Bog, pt: Brejo}
          text: {en: The short way. It takes a liking to your boots., pt: O caminho curto. Ele se apega às suas botas.}
          lose_turns: 1
          once: true
        - name: {en: Wasps, pt: Vespeiro}
          text: {en: That was not a jackfruit., pt: Aquilo não era uma jaca.}
          trap: {damage: 2, test: body, vs: rol}
          once: true
          next: bridge
        - id: ridge
          name: {en: Ridge, pt: Serra}
          text: {en: "The long way, with a view: far off, something bronze is going downriver.", pt: "O caminho longo, com vista: lá longe, algo de bronze desce o rio."}
        - name: {en: Trunk, pt: Baú}
          text: {en: "A pedlar's trunk. Its label says: for whoever can open it, I give up.", pt: "O baú de um mascate. Na etiqueta: para quem conseguir abrir, eu desisto."}
          challenge:
            test: mind
            vs: normal
            text: {en: "It slides; it doesn't lift. Inside, a very dented pot that fits your head.", pt: "A tampa corre, não levanta. Dentro, uma panela bem amassada que serve na sua cabeça."}
            prize: {item: {en: Pot helmet, pt: Capacete de panela}, armor: 1}
        - name: {en: Whistles, pt: Assobios}
          text: {en: Somebody one-legged is whistling in the bamboo., pt: Alguém de uma perna só assobia no bambuzal.}
          table:
            - {weight: 2, text: {en: He only laughs at your hats., pt: Ele só ri dos seus chapéus.}}
            - {weight: 2, text: {en: He lends you his whirlwind., pt: Ele empresta o redemoinho.}, goto: bridge}
            - {text: {en: He ties your laces together., pt: Ele amarra seus cadarços.}, lose_turns: 1}
            - {text: {en: He turns the signpost round., pt: Ele vira a placa ao contrário.}, move: -2}
        - id: bridge
          name: {en: Bridge, pt: Ponte}
          text: {en: "The drawbridge is up, and its crank is mostly rust. Everyone can heave, and help.", pt: "A ponte levadiça está erguida, e a manivela é quase só ferrugem. Todos podem puxar, e ajudar."}
          challenge:
            test: body
            vs: normal
            gate: true
            resistance: 5
            text: {en: It comes down with a crash that wakes nobody., pt: Ela desce com um estrondo que não acorda ninguém.}
        - name: {en: Far bank, pt: Margem}
        - name: {en: Landing, pt: Cais}
          text: {en: "A raft, and on it a ferrywoman with one eye open.", pt: "Uma jangada, e nela uma barqueira com um olho aberto."}
      enemies:
        - {name: {en: Furious goose, pt: Ganso furioso}, body: 1, skill: 2, dx: 2, at: 10, route: [11, 10]}

  - name: {en: The ferrywoman, pt: A barqueira}
    text:
      en: “It was the Toad King,” she yawns. “He's to marry the Moon at moonrise, and wanted a bell for the wedding. He's asked her every month for ninety years.” She doesn't lend her raft to just anybody.
      pt: “Foi o Rei Sapo”, ela boceja. “Vai casar com a Lua quando ela nascer, e queria um sino para a cerimônia. Pede a mão dela todo mês há noventa anos.” Ela não empresta a jangada a qualquer um.
    choices:
      - {text: {en: Charm her, pt: Conquistá-la na conversa}, test: spirit, vs: normal, goto: coffee, otherwise: chores}
      - {text: {en: Mend her sail, pt: Remendar a vela dela}, test: mind, vs: normal, goto: coffee, otherwise: chores}

  - id: chores
    name: {en: The ferrywoman, pt: A barqueira}
    text:
      en: She isn't impressed. You get the raft only after scaling forty fish, and with no time to rest.
      pt: Ela não se impressiona. Vocês só levam a jangada depois de escamar quarenta peixes, e sem tempo para descansar.
    next: river

  - id: coffee
    name: {en: The ferrywoman, pt: A barqueira}
    text:
      en: She opens the other eye, makes coffee, and insists that you try her hammock before you go.
      pt: Ela abre o outro olho, passa um café e faz questão de que vocês provem a rede antes de ir.
    rest: nap

  - id: river
    name: {en: Down the river, pt: Rio abaixo}
    text:
      en: The Moon rises in twelve rounds. Paddle! Leaping costs fatigue, but lets you choose where you land.
      pt: A Lua nasce em doze rodadas. Remem! Saltar custa fadiga, mas deixa escolher onde parar.
    otherwise: late
    board:
      kind: nautical
      domain: body
      difficulty: easy
      rounds: 12
      sight: 3
      squares:
        - name: {en: Landing, pt: Cais}
        - {}
        - name: {en: Current, pt: Corrente}
          text: {en: The river takes over., pt: O rio assume o leme.}
          move: 2
        - name: {en: Sandbank, pt: Banco}
          text: {en: Everybody out and push., pt: Todo mundo desce e empurra.}
          lose_turns: 1
        - {}
        - name: {en: Eddy, pt: Remanso}
          text: {en: "Haven't you seen that heron before?", pt: "Vocês já não viram essa garça?"}
          move: -1
          once: true
        - name: {en: Piranhas, pt: Piranhas}
          text: {en: Keep your hands inside the raft., pt: Mantenham as mãos dentro da jangada.}
          trap: {damage: 1d2, test: mind, vs: normal}
        - name: {en: Dolphin, pt: Boto}
          text: {en: A pink dolphin in a white hat is also late for the wedding. He shares his flask., pt: Um boto de chapéu branco também está atrasado para o casamento. Ele divide o cantil.}
          prize: {heal: 3}
          once: true
        - name: {en: Lilies, pt: Aguapés}
          text: {en: "An usher bars the way: bride's side or groom's?", pt: "Um recepcionista barra o caminho: da parte da noiva ou do noivo?"}
          challenge:
            test: spirit
            vs: easy
            gate: true
            text: {en: “The bride's! She's never had guests before.”, pt: “Da noiva! Ela nunca teve convidados.”}
        - {}
        - name: {en: Palace, pt: Palácio}
          goal: true

  - name: {en: The Toad King, pt: O Rei Sapo}
    text:
      en: The Toad King is as big as a haystack, and is wearing the bell as a hat. He gazes at a pond, where he expects the Moon to appear as she does every night. “This time,” he croaks, “she won't ripple away when I kiss her.”
      pt: O Rei Sapo é do tamanho de um palheiro, e usa o sino de chapéu. Ele fita a lagoa, onde espera que a Lua apareça como toda noite. “Desta vez”, coaxa, “ela não vai se desmanchar quando eu a beijar.”
    choices:
      - {text: {en: Explain reflections, pt: Explicar o que é um reflexo}, test: mind, vs: 9, goto: enlightened, otherwise: hall}
      - {text: {en: Point out the adoring bridesmaid, pt: Apontar a madrinha apaixonada}, test: spirit, vs: hard, goto: wedding, otherwise: hall}
      - {text: {en: Grab the hat, pt: Agarrar o chapéu}, goto: hall}

  - id: hall
    name: {en: The throne room, pt: A sala do trono}
    text:
      en: “Guards!” He hops to his throne. The bell rolls off, and comes to rest just behind it.
      pt: “Guardas!” Ele salta para o trono. O sino cai, rola, e para logo atrás dele.
    next: rung
    board:
      difficulty: easy
      two_way: true
      sight: 9
      squares:
        - name: {en: Door, pt: Porta}
        - name: {en: Buffet, pt: Bufê}
          text: {en: "Flies, mostly. But there is a cake knife as long as your arm.", pt: "Moscas, quase só. Mas há uma faca de bolo do tamanho do seu braço."}
          prize: {item: {en: Cake knife, pt: Faca de bolo}, domain: sword, dx: 2}
        - name: {en: Aisle, pt: Corredor}
        - name: {en: Throne, pt: Trono}
          text: {en: The King rolls up his sleeves., pt: O Rei arregaça as mangas.}
          enemy: {name: {en: Toad King, pt: Rei Sapo}, body: 3, skill: 2, dx: 3, armor: 1}
          challenge:
            test: body
            vs: easy
            gate: true
            text: {en: You heave the throne aside., pt: Vocês empurram o trono para o lado.}
        - name: {en: Bell, pt: Sino}
          goal: true
      enemies:
        - {name: {en: Best frog, pt: Rã padrinho}, body: 1, skill: 1, dx: 2, at: 3, walks: -1}

  - id: rung
    name: {en: Home, pt: De volta}
    text:
      en: You ring the bell all the way upriver. Santa Preguiça wakes, stretches, asks what is for lunch, and refuses to believe a word of it.
      pt: Vocês tocam o sino rio acima. Santa Preguiça acorda, se espreguiça, pergunta o que tem para o almoço e não acredita em uma palavra.
    rest: night
    ending: full
    deed: {en: Woke Santa Preguiça, pt: Acordou Santa Preguiça}

  - id: enlightened
    name: {en: The astronomer, pt: O astrônomo}
    text:
      en: For the first time in ninety years the King looks up. “Oh,” he says. He hands over the bell, and orders a very long ladder. The village wakes in time for breakfast, four days late.
      pt: Pela primeira vez em noventa anos o Rei olha para cima. “Ah”, diz ele. Entrega o sino e encomenda uma escada bem comprida. A vila acorda a tempo do café, com quatro dias de atraso.
    rest: night
    ending: full
    deed: {en: Woke Santa Preguiça, pt: Acordou Santa Preguiça}

  - id: wedding
    name: {en: A wedding after all, pt: "Afinal, um casamento"}
    text:
      en: She has held the Moon's bouquet for ninety years, and he has never once turned round. You ring the bell for them so hard that Santa Preguiça wakes up, nine miles away, and comes for the cake.
      pt: Ela segura o buquê da Lua há noventa anos, e ele nunca olhou para o lado. Vocês tocam o sino para os dois com tanta força que Santa Preguiça acorda, a três léguas dali, e vem para o bolo.
    rest: night
    ending: full
    deed: {en: Woke Santa Preguiça, pt: Acordou Santa Preguiça}

  - id: late
    name: {en: Too late for the wedding, pt: Tarde para o casamento}
    text:
      en: You arrive to find the King jilted again, and the bell cracked where he threw it. It goes “clonk” now. The village does wake up, but only around noon.
      pt: Vocês chegam e encontram o Rei abandonado de novo, e o sino rachado onde ele o atirou. Agora ele faz “clonc”. A vila até acorda, mas só lá pelo meio-dia.
    rest: night
    ending: partial

  - id: fished-out
    name: {en: Fished out, pt: Pescados}
    text:
      en: You come to in the ferrywoman's net, between two catfish. Far away, a toad is ringing a bell. Santa Preguiça sleeps on, and has never looked happier.
      pt: Vocês acordam na rede da barqueira, entre dois bagres. Ao longe, um sapo toca um sino. Santa Preguiça segue dormindo, e nunca pareceu tão feliz.
    rest: night
    ending: failure
