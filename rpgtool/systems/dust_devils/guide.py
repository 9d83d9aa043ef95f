"""Leads the table through a conflict, phase by phase. It can be left and taken up again."""

from rpgtool.kit.guides import Host, Move
from rpgtool.kit.results import Resolution
from rpgtool.kit.words import Text, _, joined
from rpgtool.systems.dust_devils import cards, laying, phases, recovery, showdown
from rpgtool.systems.dust_devils.sheet import ONLY_CARDS, Sheet
from rpgtool.systems.dust_devils.stage import Seat, Stage

AT_ONCE, ON_OFFER = "at once", "on offer"


def lead(host: Host) -> list[Move]:
    offered = ON_OFFER in host.about and host.first_time("offer")
    if offered and not host.ask.confirm(_("Lead the table through the rest of it?"), True):
        return []
    if host.table.conflict is None:
        return _last_acts(host) if "showdown" in host.done else []
    seats = host.table.stage(Stage).seats
    for sheet in host.table.fighters(Sheet):
        if sheet.name not in seats:
            gives_up = host.refused and not host.ask.confirm(_("Try again?"), True)
            return [] if gives_up else [_deal(host, sheet)]
    return _draws(host) or _folds(host) or _stakes(host) or _showdown(host)


def _move(*words: str) -> Move:
    return ("dust-devils", *words)


def _still_in(host: Host) -> list[tuple[Sheet, Seat]]:
    seats = host.table.stage(Stage).seats
    return [(s, seats[s.name]) for s in host.table.fighters(Sheet) if not seats[s.name].folded]


def _ask_score(host: Host, sheet: Sheet, prompt: Text) -> str:
    scores = {s: joined([sheet.rules.label(s), n]) for s, n in sheet.state.scores.items()}
    return host.ask.select(prompt, scores, phases.usual_score(sheet))


def _deal(host: Host, sheet: Sheet) -> Move:
    ask, name, stated = host.ask, sheet.name, host.table.stage(Stage).goal_of(sheet.name)
    goal = ask.text(_("What does {name} want?", name=name), stated)
    words = ["deal", name, *[f"--goal={goal}"] * (goal != stated)]
    if ONLY_CARDS in sheet.state.scores:
        return _move(*words)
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
        **({"--against-trait": _("acting against a trait")} if sheet.traits else {}),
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
            return _move(*words, *chosen)
        host.ask.show(Resolution(_("Only one trait counts, and the Zero only one way.")))


def _draws(host: Host) -> list[Move]:
    for sheet, seat in _still_in(host):
        asked = seat.may_draw and host.first_time("draw", sheet.name)
        if asked and (words := _draw(host, sheet, seat)):
            return [_move("draw", sheet.name, *words)]
    return []


def _draw(host: Host, sheet: Sheet, seat: Seat) -> list[str]:
    hand = sorted(seat.hand, key=cards.strength, reverse=True) if sheet.profile else []
    choices: dict[int, Text] = {index: cards.face(card).text for index, card in enumerate(hand)}
    if sheet.state.chips and not seat.bought_in_draw:
        choices[-1] = _("buy a card, for a chip")
    prompt = _("{name} discards, if “{profile}” applies", name=sheet.name, profile=sheet.profile)
    chosen = host.ask.several(prompt if sheet.profile else sheet.name, choices) if choices else []
    return ["--buy" if index < 0 else f"--discard={hand[index]}" for index in chosen]


def _folds(host: Host) -> list[Move]:
    able = {s.name: s.name for s, seat in _still_in(host) if s.state.chips and not seat.end}
    if not (host.first_time("fold") and able):
        return []
    return [_move("fold", name) for name in host.ask.several(_("Who folds, for a chip?"), able)]


def _stakes(host: Host) -> list[Move]:
    seated = _still_in(host)
    for sheet, seat in seated:
        if host.first_time("bet", sheet.name):
            most = max(0, sheet.state.chips + seat.bet - seat.bid)
            chips = host.ask.number(_("{name} bets", name=sheet.name), 0, most, seat.bet)
            if chips != seat.bet:
                return [_move("bet", sheet.name, str(chips))]
    for sheet, seat in () if any(seat.end for _sheet, seat in seated) else seated:
        if host.first_time("bid", sheet.name):
            prompt = _("{name} bids to narrate", name=sheet.name)
            chips = host.ask.number(prompt, 0, sheet.state.chips, seat.bid)
            if chips != seat.bid:
                return [_move("bid", sheet.name, str(chips))]
    return []


def _showdown(host: Host) -> list[Move]:
    if not _still_in(host):
        return [("conflict", "end")] if host.first_time("end") else []
    table = host.table
    sheet = showdown.in_doubt(table.stage(Stage), table.fighters(Sheet))
    if sheet and host.first_time("lay", sheet.name):
        return [_move("lay", sheet.name, laying.ask_for_five(table, sheet))]
    return [_move("showdown", *_calls(host))] if host.first_time("showdown") else []


def _calls(host: Host) -> list[str]:
    """With a hand in between, the narrator sees the hands before anything is settled."""
    table = host.table
    stage = table.stage(Stage)
    standings = showdown.ranking(stage, table.fighters(Sheet))
    between = showdown.in_between(standings)
    if not between:
        return []
    teller, right = showdown.narrator(stage, standings)
    winner = standings[0].name
    host.ask.show(
        Resolution(
            _("The narrator's calls"), view=showdown.tableau(standings, teller, right, [winner])
        )
    )
    losers = {standing.name: standing.name for standing in standings[1:]}
    allies = (
        [] if stage.sides else host.ask.several(_("Who is on {name}'s side?", name=winner), losers)
    )
    words = [f"--spare={name}" for name in allies]
    for standing in between:
        if host.ask.confirm(_("Does {name} reach their goal?", name=standing.name)):
            words.append(f"--reach={standing.name}")
        foes = {s.name: s.name for s in showdown.opponents(stage, standing, standings)}
        prompt = _("Whom does {name} hurt?", name=standing.name)
        if foes and (victim := host.ask.select(prompt, {"": _("nobody"), **foes})):
            words.append(f"--also={standing.name}:{victim}")
    return words


def _last_acts(host: Host) -> list[Move]:
    table, ask = host.table, host.ask
    acts: dict[str, Text] = {"": _("nothing more"), "strike": _("strike"), "redeem": _("redeem")}
    for name in table.stage(Stage).ending:
        chips = table.sheet(name, Sheet).state.chips
        others = {other: other for other in table.stage(Stage).last_scores if other != name}
        if not (chips and others) or f"ended {name}" in host.done:
            continue
        act = ask.select(_("{name}'s last acts, with {n} in chips", name=name, n=chips), acts)
        if not act:
            host.first_time("ended", name)
            continue
        other = table.sheet(ask.select(_("Whom?"), others), Sheet)
        if act == "strike":
            return [_move(act, name, other.name, str(ask.number(_("Damage"), 1, chips, chips)))]
        score = _ask_score(host, other, _("Which of {name}'s scores?", name=other.name))
        points = ask.number(_("Points"), 1, max(1, recovery.lost(other, score)), 1)
        return [_move(act, name, other.name, "--score", score, "--points", str(points))]
    return []
