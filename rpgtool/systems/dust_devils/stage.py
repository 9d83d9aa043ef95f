"""The cards and chips on the table, between one command and the next."""

from dataclasses import field
from typing import Annotated

from rpgtool.core.fields import Among, Count, Name
from rpgtool.core.records import record
from rpgtool.systems.dust_devils.cards import Card
from rpgtool.systems.dust_devils.sheet import ONLY_CARDS, SCORES

AnyScore = Annotated[str, Among(*SCORES, ONLY_CARDS)]


@record
class Seat:
    """Someone who has been dealt in, and why they have that many cards."""

    score: AnyScore
    goal: str = ""
    secret: bool = False
    base: Count = 0  # the score when the hand was dealt, or the cards bought in its place
    trait: str = ""
    zero: int = 0
    mod: int = 0
    bought: Count = 0
    end: bool = False
    postponed: bool = False
    hand: list[Card] = field(default_factory=list)
    swapped: bool = False
    bought_in_draw: Count = 0
    folded: bool = False
    bet: Count = 0  # already taken from the chips
    bid: Count = 0  # paid only at the showdown


@record
class Stage:
    """The deck is whatever is in no hand and not discarded, so no file can give its order away."""

    goals: dict[Name, str] = field(default_factory=dict)  # of those not yet dealt in
    seats: dict[Name, Seat] = field(default_factory=dict)
    discards: list[Card] = field(default_factory=list)
    bidders: list[Name] = field(default_factory=list)  # from the earliest bid
    ending: list[Name] = field(default_factory=list)  # may still strike and redeem
    last_scores: dict[Name, AnyScore] = field(default_factory=dict)  # used in that last scene

    RULESET = "dust-devils"
