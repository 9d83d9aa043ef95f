"""Leads the table through a conflict, phase by phase. It can be left and taken up again."""

from rpgtool.core.asking import Host
from rpgtool.core.resolution import Resolution
from rpgtool.locales import Text, _, joined
from rpgtool.systems.dust_devils import cards, phases, recovery, showdown
from rpgtool.systems.dust_devils.sheet import ONLY_CARDS, Sheet
from rpgtool.systems.dust_devils.stage import Seat, Stage


def offer(host: Host) -> None:
    if host.ask.confirm(_("Lead the table through the rest of it?"), True):
        lead(host)


def lead(host: Host) -> None:
    order = [sheet.name for sheet in host.peek().fighters(Sheet)]
    for name in order:
        while name not in host.peek().stage(Stage).seats:
            if not _deal(host, host.peek().sheet(name, Sheet)) and not host.ask.confirm(
                _("Try again?"), True
            ):
                return
    for sheet, seat in _still_in(host):
        if not (seat.swapped or seat.bet or seat.bid) and seat.score != ONLY_CARDS:
            _draw(host, sheet, seat)
    able = {
        sheet.name: sheet.name
        for sheet, seat in _still_in(host)
        if sheet.state.chips and not seat.end
    }
    for name in host.ask.several(_("Who folds, for a chip?"), able) if able else ():
        _run(host, "fold", name)
    if not _still_in(host):
        host.run("conflict", "end")
        return
    _stakes(host)
    _run(host, "showdown", *_calls(host))
    for name in host.peek().stage(Stage).ending:
        _last_acts(host, name)


def _run(host: Host, *words: str) -> bool:
    return host.run("dust-devils", *words) is not None


def _still_in(host: Host) -> list[tuple[Sheet, Seat]]:
    table = host.peek()
    seats = table.stage(Stage).seats
    return [
        (sheet, seats[sheet.name])
        for sheet in table.fighters(Sheet)
        if not seats[sheet.name].folded
    ]


def _ask_score(host: Host, sheet: Sheet, prompt: Text) -> str:
    scores = {s: joined([sheet.rules.label(s), n]) for s, n in sheet.state.scores.items()}
    return host.ask.select(prompt, scores, phases.score_of(sheet, None))


def _deal(host: Host, sheet: Sheet) -> bool:
    ask, name = host.ask, sheet.name
    goal = ask.text(
        _("What does {name} want?", name=name), host.peek().stage(Stage).goals.get(name, "")
    )
    words = ["deal", name, f"--goal={goal}"]
    if ONLY_CARDS in sheet.state.scores:
        return _run(host, *words)
    score = _ask_score(host, sheet, _("Which score does {name} use?", name=name))
    words += ["--score", score]
    if not sheet.state.scores[score]:
        most = min(phases.most_postponed(sheet), sheet.state.chips)
        if not most or ask.confirm(_("It is at 0. Is this the End?")):
            words.append("--end")
        else:
            words += [
                "--postpone",
                str(ask.number(_("Cards to buy, to put it off"), 1, most, most)),
            ]
    extras: dict[str, Text] = {
        **{f"--trait={trait}": _("trait: {trait}", trait=trait) for trait in sheet.traits},
        "--against-trait": _("acting against a trait"),
        "--zero=with": joined([_("with the Zero"), sheet.zero.text], ": "),
        "--zero=against": _("acting against the Zero"),
        "--buy": _("buy a card, for a chip"),
    }
    if not sheet.state.scores[score]:
        del extras["--zero=with"], extras["--zero=against"]
    while True:
        chosen = ask.several(_("What else applies?"), extras)
        flags = [word.partition("=")[0] for word in chosen]
        if len(set(flags)) == len(flags):
            return _run(host, *words, *chosen)
        host.show(Resolution(_("Only one trait counts, and the Zero only one way.")))


def _draw(host: Host, sheet: Sheet, seat: Seat) -> None:
    hand = sorted(seat.hand, key=cards.strength, reverse=True)
    choices: dict[int, Text] = {index: cards.face(card).text for index, card in enumerate(hand)}
    if sheet.state.chips and not seat.bought_in_draw:
        choices[-1] = _("buy a card, for a chip")
    prompt = _("{name} discards, if “{profile}” applies", name=sheet.name, profile=sheet.profile)
    if chosen := host.ask.several(prompt, choices) if choices else []:
        words = ["--buy" if index < 0 else f"--discard={hand[index]}" for index in chosen]
        _run(host, "draw", sheet.name, *words)


def _stakes(host: Host) -> None:
    for sheet, seat in _still_in(host):
        most = sheet.state.chips + seat.bet - seat.bid
        chips = host.ask.number(_("{name} bets", name=sheet.name), 0, max(0, most), seat.bet)
        if chips != seat.bet:
            _run(host, "bet", sheet.name, str(chips))
    if any(seat.end for _sheet, seat in _still_in(host)):
        return
    for sheet, seat in _still_in(host):
        chips = host.ask.number(
            _("{name} bids to narrate", name=sheet.name), 0, sheet.state.chips, seat.bid
        )
        if chips != seat.bid:
            _run(host, "bid", sheet.name, str(chips))


def _calls(host: Host) -> list[str]:
    """With three or more, the narrator sees the hands before anything is settled."""
    table = host.peek()
    stage = table.stage(Stage)
    standings = showdown.ranking(stage, table.fighters(Sheet))
    if len(standings) < 3:
        return []
    teller, right = showdown.narrator(stage, standings)
    winner = standings[0].name
    host.show(
        Resolution(
            _("The narrator's calls"), view=showdown.tableau(standings, teller, right, [winner])
        )
    )
    losers = {standing.name: standing.name for standing in standings[1:]}
    words = [
        f"--spare={name}"
        for name in host.ask.several(_("Who is on {name}'s side?", name=winner), losers)
    ]
    for standing in standings[1:-1]:
        if host.ask.confirm(_("Does {name} reach their goal?", name=standing.name)):
            words.append(f"--reach={standing.name}")
        others: dict[str, Text] = {
            "": _("nobody"),
            **{s.name: s.name for s in standings if s is not standing},
        }
        if victim := host.ask.select(_("Whom does {name} hurt?", name=standing.name), others):
            words.append(f"--also={standing.name}:{victim}")
    return words


def _last_acts(host: Host, name: str) -> None:
    acts: dict[str, Text] = {"": _("nothing more"), "strike": _("strike"), "redeem": _("redeem")}
    while chips := (table := host.peek()).sheet(name, Sheet).state.chips:
        others = {other: other for other in table.stage(Stage).last_scores if other != name}
        prompt = _("{name}'s last acts, with {n} in chips", name=name, n=chips)
        act = host.ask.select(prompt, acts) if others else ""
        if not act:
            return
        other = table.sheet(host.ask.select(_("Whom?"), others), Sheet)
        if act == "strike":
            _run(host, act, name, other.name, str(host.ask.number(_("Damage"), 1, chips, chips)))
        else:
            score = _ask_score(host, other, _("Which of {name}'s scores?", name=other.name))
            points = host.ask.number(_("Points"), 1, max(1, recovery.lost(other, score)), 1)
            _run(host, act, name, other.name, "--score", score, "--points", str(points))
