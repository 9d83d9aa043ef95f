"""XR-III's part of the scene."""

from dataclasses import field

from rpgtool.kit.sheets import Count, Name, Open, Positive, record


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

    at: Open[str]
    moved: Open[bool] = False
    tried: bool = False  # this round, at the square's challenge
    failed: bool = False  # and can still be helped, by anyone not among `helpers`
    helpers: list[Name] = field(default_factory=list)
    skips: Count = 0
    laps: Open[int] = 0
    leader: Open[Name | None] = None
    walker: Count | None = None  # for an enemy, which of the board's it is
    heading: int = 0  # and its place on its route, or its direction


@record
class Progress:
    """How far play has got on a board. The board itself stays in its own file."""

    file: Open[str] = ""  # empty for a board inside an adventure
    difficulty: str | None = None
    round: Open[Positive] = 1
    acting: Open[bool] = False  # the round's second half
    pieces: Open[dict[Name, Piece]] = field(default_factory=dict)
    foes: Open[dict[Name, Piece]] = field(default_factory=dict)
    visited: Open[list[str]] = field(default_factory=list)
    beaten: Open[list[str]] = field(default_factory=list)
    worn: dict[str, Count] = field(default_factory=dict)
    fought: list[str] = field(default_factory=list)  # squares, this round
    finished: Open[list[Name]] = field(default_factory=list)


@record
class Bookmark:
    file: Open[str]
    chapter: Open[str]
    party: Open[list[Name]]
    acted: bool = False  # the one whose turn it is has, so that a fight can be resumed


@record
class Stage:
    guards: dict[Name, Guard] = field(default_factory=dict)
    challenges: dict[str, LongChallenge] = field(default_factory=dict)
    board: Open[Progress | None] = None
    adventure: Open[Bookmark | None] = None

    RULESET = "xr3"

    def note_action(self, taken: bool) -> None:
        if self.adventure:
            self.adventure.acted = taken
