"""A playable board from a kind, a length and chance."""

from rpgtool.kit.table import Table
from rpgtool.kit.words import Message, Words, _, say
from rpgtool.systems.xr3.boards.layout import Board
from rpgtool.systems.xr3.boards.parts import Challenge, Enemy, Happening, Prize, Square, Trap
from rpgtool.systems.xr3.sheet import ATTRIBUTES


def _both(message: Message) -> Words:
    return Words(say(message, "en"), say(message, "pt"))


def _square(table: Table, kind: str) -> Square:
    """Gates test an attribute, which everyone has; and a setback comes only once.

    Otherwise someone who can only step would never get past either.
    """
    pick = table.chance.pick
    attribute, foe = (
        pick(ATTRIBUTES),
        Enemy(name=_both(_("Prowler")), body=1, skill=1, dx=pick((0, 1))),
    )
    skills = [term for term, row in table.rules.get("domains").items() if row["group"] == "skill"]
    chances = [
        Happening(text=_both(_("All is quiet.")), weight=3),
        Happening(prize=Prize(heal="1"), weight=2),
        Happening(lose_turns=1),
    ]
    return {
        "boost": Square(name=_both(_("Tailwind")), move=pick((1, 2))),
        "setback": Square(name=_both(_("Setback")), move=-pick((1, 2)), once=True),
        "delay": Square(name=_both(_("Delay")), lose_turns=1, once=True),
        "trap": Square(
            name=_both(_("Trap")), trap=Trap(damage="1d2", test=attribute, vs="normal"), once=True
        ),
        "gate": Square(
            name=_both(_("Barrier")),
            challenge=Challenge(
                test=attribute, vs="normal", gate=True, resistance=pick((None, 3, 4))
            ),
        ),
        "cache": Square(
            name=_both(_("Cache")),
            challenge=Challenge(
                test=pick(skills or ATTRIBUTES), vs="easy", prize=Prize(heal="1d6")
            ),
        ),
        "shelter": Square(name=_both(_("Shelter")), prize=Prize(rest="nap"), once=True),
        "enemy": Square(name=_both(_("Ambush")), enemy=foe),
        "table": Square(name=_both(_("Unknown")), table=chances),
    }[kind]


def generate(table: Table, kind: str, domain: str | None, length: int) -> Board:
    chance, bag = table.chance, list[str]()
    squares = [
        Square(name=_both(_("Start"))),
        *(Square() for _n in range(length - 2)),
        Square(name=_both(_("Goal")), goal=True),
    ]
    for index in sorted(chance.sample(range(1, length - 1), length * 3 // 5)):
        bag = bag or chance.sample(
            ("gate", "trap", "enemy", "boost", "cache", "setback", "table", "shelter", "delay"), 9
        )
        squares[index] = _square(table, bag.pop())
    for start in range(2, length - 6, 12):  # a short cut past two squares, where it dodges no gate
        if not any(s.challenge and s.challenge.gate for s in squares[start + 1 : start + 3]):
            squares[start].next = [str(start + 2), str(start + 4)]
    board = Board(
        kind=kind, domain=domain, transport=True, difficulty="easy", sight=1, squares=squares
    )
    board.settle(table.rules)
    return board
