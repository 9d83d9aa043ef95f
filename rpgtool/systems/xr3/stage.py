"""XR-III's part of the scene."""

from dataclasses import field

from rpgtool.core.fields import Count, Name, Positive
from rpgtool.core.records import record


@record
class Guard:
    enemy: Name
    clock: Count  # it holds until the clock moves on


@record
class LongChallenge:
    trait: str
    vs: str | None = None
    resistance: Positive
    left: Positive


@record
class Piece:
    """A character or an enemy on the board. Squares go by their id, or else their number."""

    at: str
    moved: bool = False
    tried: bool = False  # this round, at the square's challenge
    failed: bool = False  # and can still be helped, by anyone not among `helpers`
    helpers: list[Name] = field(default_factory=list)
    skips: Count = 0
    laps: int = 0
    leader: Name | None = None
    walker: Count | None = None  # for an enemy, which of the board's it is
    heading: int = 0  # and its place on its route, or its direction


@record
class Progress:
    """How far play has got on a board. The board itself stays in its own file."""

    file: str = ""  # empty for a board inside an adventure
    difficulty: str | None = None
    round: Positive = 1
    acting: bool = False  # the round's second half
    pieces: dict[Name, Piece] = field(default_factory=dict)
    foes: dict[Name, Piece] = field(default_factory=dict)
    visited: list[str] = field(default_factory=list)
    beaten: list[str] = field(default_factory=list)
    worn: dict[str, Count] = field(default_factory=dict)
    fought: list[str] = field(default_factory=list)  # squares, this round
    finished: list[Name] = field(default_factory=list)


@record
class Bookmark:
    file: str
    chapter: str
    party: list[Name]
    acted: bool = False  # the one whose turn it is has, so that a fight can be resumed


@record
class Stage:
    guards: dict[Name, Guard] = field(default_factory=dict)
    challenges: dict[str, LongChallenge] = field(default_factory=dict)
    board: Progress | None = None
    adventure: Bookmark | None = None

    RULESET = "xr3"

    def note_action(self, taken: bool) -> None:
        if self.adventure:
            self.adventure.acted = taken
