"""The best five of any number of cards, with jokers."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rpgtool.systems.dust_devils.cards import ACE, JOKER, RANK_NAMES, SUITS, strength

KINDS = (
    "high-card",
    "pair",
    "two-pair",
    "three-of-a-kind",
    "straight",
    "flush",
    "full-house",
    "four-of-a-kind",
    "straight-flush",
    "five-of-a-kind",
)
_GROUPS = {
    "five-of-a-kind": (5,),
    "four-of-a-kind": (4,),
    "full-house": (3, 2),
    "three-of-a-kind": (3,),
    "two-pair": (2, 2),
    "pair": (2,),
}
_DOWNWARD = range(ACE, 1, -1)

Played = tuple[str, int]  # a card, and the rank that it is or stands for


class Poker(NamedTuple):
    """The rulings that bear on hands."""

    ace_plays_low: bool = True
    joker_doubles_in_flush: bool = False
    joker_loses_ties: bool = True


class Hand(NamedTuple):
    kind: str
    five: list[Played]  # the most telling first
    poker: Poker

    @property
    def value(self) -> tuple[int, list[int]]:
        """The kind, then each rank in turn. A missing kicker loses to any card."""
        ranks = [rank for _card, rank in self.five]
        if "straight" in self.kind and ranks[4:] == [ACE]:
            ranks[-1] = 1
        elif "straight" in self.kind:  # of which only the highest card may have been told
            ranks = [ranks[0] - n for n in range(5)]
        return KINDS.index(self.kind), ranks

    @property
    def height(self) -> list[tuple[int, int]]:
        """The cards from the highest, by rank and then suit."""
        joker = -1 if self.poker.joker_loses_ties else len(SUITS)
        suited = [(rank, joker if card == JOKER else strength(card)[1]) for card, rank in self.five]
        return sorted(suited, reverse=True)

    @property
    def cards(self) -> list[str]:
        return [card for card, _rank in self.five]

    @property
    def highest(self) -> Played:
        return max(self.five, key=lambda played: self._replace(five=[played]).height)


def best_hand(cards: Sequence[str], poker: Poker) -> Hand:
    jokers = cards.count(JOKER)
    by_rank: dict[int, list[str]] = {}
    by_suit: dict[str, dict[int, list[str]]] = {}
    for card in sorted((card for card in cards if card != JOKER), key=strength, reverse=True):
        rank = strength(card)[0]
        by_rank.setdefault(rank, []).append(card)
        by_suit.setdefault(card[-1], {})[rank] = [card]
    suited = [held for held in by_suit.values() if len(held) + jokers >= 5]
    for kind in reversed(KINDS[1:]):
        if kind in _GROUPS:
            found = list(_groups(by_rank, jokers, _GROUPS[kind]))
        elif kind == "flush":
            found = [_flush(held, jokers, poker) for held in suited]
        else:
            pools = [by_rank] if kind == "straight" else suited
            found = [five for held in pools for five in _straight(held, jokers, poker)]
        if found:
            hands = (Hand(kind, five, poker) for five in found)
            return max(hands, key=lambda hand: (hand.value, hand.height))
    return Hand("high-card", _with_kickers([(JOKER, ACE)] * jokers, by_rank), poker)


def _groups(
    held: dict[int, list[str]], jokers: int, sizes: tuple[int, ...]
) -> Iterator[list[Played]]:
    """Each group takes the highest rank that can fill it, since better kinds were tried first."""
    five: list[Played] = []
    for size in sizes:
        used = {rank for _card, rank in five}
        able = (
            r for r in held or (ACE,) if r not in used and len(held.get(r, ())) + jokers >= size
        )
        rank = next(able, None)
        if rank is None:
            return
        real = held.get(rank, [])[:size]
        jokers -= size - len(real)
        five += [(card, rank) for card in (*real, *[JOKER] * (size - len(real)))]
    yield _with_kickers(five, held)


def _with_kickers(five: list[Played], held: dict[int, list[str]]) -> list[Played]:
    used = {rank for _card, rank in five}
    return [*five, *((cards[0], rank) for rank, cards in held.items() if rank not in used)][:5]


def _straight(held: dict[int, list[str]], jokers: int, poker: Poker) -> Iterator[list[Played]]:
    if len(held) + jokers < 5:
        return
    for top in range(ACE, 4 if poker.ace_plays_low else 5, -1):
        ranks = [rank if rank > 1 else ACE for rank in range(top, top - 5, -1)]
        if sum(rank not in held for rank in ranks) <= jokers:
            yield [(held[rank][0] if rank in held else JOKER, rank) for rank in ranks]
            return


def _flush(held: dict[int, list[str]], jokers: int, poker: Poker) -> list[Played]:
    absent = (
        [ACE] * jokers if poker.joker_doubles_in_flush else [r for r in _DOWNWARD if r not in held]
    )
    played = [(cards[0], rank) for rank, cards in held.items()] + [
        (JOKER, r) for r in absent[:jokers]
    ]
    return sorted(played, key=lambda one: -one[1])[:5]


def cards_needed(kind: str) -> int:
    return 1 if kind == "high-card" else sum(_GROUPS.get(kind, [5]))


def can_top(kind: str, card: str) -> bool:
    """Whether a card is high enough to have the hand's other ranks below it."""
    least = 6 if "straight" in kind else 7 if kind == "flush" else len(_GROUPS.get(kind, [1])) + 1
    return strength(card)[0] >= least


def highest_card_decides(one: Hand, other: Hand) -> bool:
    """Between hands of one kind. Where cards are grouped, the highest may be a mere kicker."""
    ranks = {hand.highest[1] for hand in (one, other)}
    if "straight" in one.kind:
        return ACE not in ranks  # which may be playing low
    return one.kind in ("high-card", "flush", "five-of-a-kind") and len(ranks) > 1


def captions(hand: Hand) -> list[str]:
    """What each joker stood for."""
    return [f"={RANK_NAMES[rank]}" if card == JOKER else "" for card, rank in hand.five]


def sensible_discards(cards: Sequence[str], poker: Poker) -> list[str]:
    """Keeps what makes the hand; with only a pair or less, four of a suit if there are."""
    hand = best_hand(cards, poker)
    ranks = [rank for _card, rank in hand.five]
    keep = hand.cards
    if KINDS.index(hand.kind) < KINDS.index("straight") or hand.kind == "four-of-a-kind":
        keep = [card for card, rank in hand.five if ranks.count(rank) > 1] or keep[:1]
    if hand.kind in ("high-card", "pair"):
        suits = ([c for c in cards if c == JOKER or c[-1] == suit] for suit in SUITS)
        keep = next((suited for suited in suits if len(suited) == 4 < len(cards)), keep)
    return [card for card in cards if card not in keep and card != JOKER]
