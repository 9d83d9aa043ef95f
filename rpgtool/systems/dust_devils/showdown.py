"""The showdown: ranking, narrator, bets and damage."""

from collections.abc import Sequence
from typing import NamedTuple

from rpgtool.kit.results import Resolution, Step, total
from rpgtool.kit.table import Table
from rpgtool.kit.views import Block, Heading, Line, Span
from rpgtool.kit.words import Refusal, Text, _, joined, names
from rpgtool.systems.dust_devils import cards, phases, recovery
from rpgtool.systems.dust_devils.hands import Hand, best_hand, captions
from rpgtool.systems.dust_devils.sheet import Sheet
from rpgtool.systems.dust_devils.stage import Seat, Stage


class Standing(NamedTuple):
    sheet: Sheet
    seat: Seat
    hand: Hand

    @property
    def name(self) -> str:
        return self.sheet.name


class Calls(NamedTuple):
    """What the narrator decides."""

    also: Sequence[str] = ()  # WHO:VICTIM
    reach: Sequence[str] = ()
    spare: Sequence[str] = ()


def ranking(stage: Stage, sheets: Sequence[Sheet]) -> list[Standing]:
    """Those still in, from the best hand."""
    standings = []
    for sheet in sheets:
        if not (sheet.name in stage.seats and stage.seats[sheet.name].folded):
            seat = phases.seat_of(stage, sheet)
            standings.append(Standing(sheet, seat, best_hand(seat.hand, phases.poker(sheet.rules))))
    if not standings:
        raise Refusal("wrong-phase", _("Everyone has folded."), _("Close it with conflict end."))
    by_suit = sheets[0].rules.ruling("suit_settles_equal_hands")
    return sorted(
        standings, key=lambda s: (s.hand.value, s.hand.height if by_suit else []), reverse=True
    )


def narrator(stage: Stage, standings: list[Standing]) -> tuple[Standing, str]:
    """Who narrates, and by what right: `end`, `bid` or `card`."""
    if ending := [standing for standing in standings if standing.seat.end]:
        return max(ending, key=lambda standing: standing.hand.height), "end"
    bidders = [s for name in stage.bidders for s in standings if s.name == name]
    if bidders:
        earliest_first = standings[0].sheet.rules.ruling("earlier_bid_wins")
        return max(bidders if earliest_first else bidders[::-1], key=lambda s: s.seat.bid), "bid"
    return max(standings, key=lambda standing: standing.hand.height), "card"


def damage_of(table: Table, hand: Hand) -> Step:
    if not hand.five:
        return Step("hand", _("no cards"), 0)
    return table.rules.step("hand", table.rules.label(hand.kind), "damage", hand.kind)


def settle(table: Table, stage: Stage, sheets: Sequence[Sheet], calls: Calls) -> Resolution:
    standings = ranking(stage, sheets)
    winner, between = standings[0], standings[1:-1]
    teller, right = narrator(stage, standings)
    damage = total("damage", _("Damage"), damage_of(table, winner.hand))
    steps = [*(phases.card_count(s.sheet, s.seat) for s in standings), damage]
    reached = [
        winner.name,
        *(_among(word, between, _("hand in between")).name for word in calls.reach),
    ]
    view = tableau(standings, teller, right, reached)
    spared = [_among(word, standings, _("name in the conflict")).name for word in calls.spare]
    for loser in standings[1:]:
        if loser.name not in spared:
            recovery.wound(table, loser.sheet, loser.seat.score, damage.value)
    pairs = {(d.name, v.name): (d, v) for d, v in (_pair(standings, call) for call in calls.also)}
    steps += [_also(table, *pair) for pair in pairs.values()]
    _settle_chips(table, standings, teller if right == "bid" else None)
    _close_stories(table, standings)
    result = {
        "winner": winner.name,
        "narrator": teller.name,
        "goals_reached": reached,
        "ranking": [{"name": s.name, "hand": s.hand.kind, "five": s.hand.cards} for s in standings],
    }
    verdict = _("{winner} wins; {narrator} narrates", winner=winner.name, narrator=teller.name)
    ending = [standing.name for standing in standings if standing.seat.end]
    hint = (
        _("Last acts for {names}: dust-devils strike, dust-devils redeem", names=ending)
        if ending
        else ""
    )
    return Resolution(
        _("Showdown"),
        steps,
        total=damage.value,
        verdict=verdict,
        result=result,
        view=view,
        hint=hint,
    )


def _among(word: str, standings: list[Standing], what: Text) -> Standing:
    return standings[names.choose(word, {n: [s.name] for n, s in enumerate(standings)}, what)]


def _pair(standings: list[Standing], call: str) -> tuple[Standing, Standing]:
    who, colon, whom = call.partition(":")
    if not colon:
        raise Refusal(
            "bad-value", _("--also needs two names."), _("Write it like --also WHO:VICTIM.")
        )
    dealer = _among(who, standings[1:-1], _("hand in between"))
    return dealer, _among(whom, [s for s in standings if s is not dealer], _("opponent"))


def _also(table: Table, dealer: Standing, victim: Standing) -> Step:
    """One in between deals their own hand's damage, on top of the winner's."""
    damage = damage_of(table, dealer.hand)
    recovery.wound(table, victim.sheet, victim.seat.score, damage.value)
    return total("also", f"{dealer.name} → {victim.name}", damage)


def _settle_chips(table: Table, standings: list[Standing], buyer: Standing | None) -> None:
    rules = table.rules
    for place, standing in enumerate(standings):
        state, bet = standing.sheet.state, standing.seat.bet
        if buyer is standing or (buyer and not rules.ruling("only_winning_bid_is_paid")):
            state.chips = max(0, state.chips - standing.seat.bid)
        times = (
            rules.number("winning_bet_times") if place == 0 else int(standing is not standings[-1])
        )
        state.chips += bet * times
        if bet:
            table.tell(
                _(
                    "{name} bet {bet}, and gets {n} back.",
                    name=standing.name,
                    bet=bet,
                    n=bet * times,
                )
            )
        standing.seat.bet = standing.seat.bid = 0


def _close_stories(table: Table, standings: list[Standing]) -> None:
    ending = [standing for standing in standings if standing.seat.end]
    for standing in ending:
        standing.sheet.state.status = "ended"
    stage = table.stage(Stage)
    stage.ending = [standing.name for standing in ending]
    stage.last_scores = {s.name: s.seat.score for s in standings} if ending else {}


def tableau(
    standings: list[Standing], teller: Standing, right: str, reached: list[str]
) -> list[Block]:
    view: list[Block] = []
    for place, standing in enumerate(standings, 1):
        kind = (
            standing.sheet.rules.label(standing.hand.kind) if standing.hand.five else _("no cards")
        )
        view.append(Heading(joined([f"{place}. {standing.name}", kind], ": ")))
        view += hand_view(standing.hand, standing.seat.hand)
        if standing.seat.goal:
            if standing.name in reached:
                fate = Span(_("reached"), "good")
            else:
                fate = (
                    Span(_("lost"), "bad")
                    if standing is standings[-1]
                    else Span(_("the narrator's call"), "hurt")
                )
            view.append(Line(Span(_("goal"), "faint"), f"  {standing.seat.goal}: ", fate))
    why = (
        Line(_("it is their End"))
        if right == "end"
        else Line(_("the highest bid, {n}", n=teller.seat.bid))
    )
    if right == "card":
        why = Line(
            _("the highest card"),
            " ",
            *(cards.face(teller.hand.highest[0]),) if teller.hand.five else (),
        )
    return [
        *view,
        Line(),
        Line(Span(_("{name} narrates", name=teller.name), "strong"), ": ", *why.spans),
    ]


def hand_view(hand: Hand, held: Sequence[str]) -> list[Block]:
    """The five that count, what each joker stands for, and the rest."""
    rest = list(held)
    for card in hand.cards:
        rest.remove(card)
    others = [Line(Span(_("others"), "faint"), "  ", *cards.in_a_line(rest).spans)] if rest else []
    return [cards.picture(hand.cards, captions(hand)), *others]
