"""The names of copies, such as `Goblin 3`."""

import re
from collections.abc import Sequence
from itertools import groupby

_NUMBERED = r"(.*) ([0-9]{1,9})"


def stem_of(name: str) -> str:
    return stem_and_number(name)[0]


def stem_and_number(name: str) -> tuple[str, int | None]:
    found = re.fullmatch(_NUMBERED, name)
    return (found[1], int(found[2])) if found else (name, None)


def by_number(every: Sequence[str]) -> list[str]:
    """Copies of one sheet together, and in the order of their numbers."""
    stems = {stem: place for place, stem in enumerate(dict.fromkeys(map(stem_of, every)))}
    return sorted(every, key=lambda name: (stems[stem_of(name)], stem_and_number(name)[1] or 0))


def in_short(every: Sequence[str]) -> list[str]:
    """`Goblin 1–8` for eight names."""
    said = []

    def run(item: tuple[int, str]) -> tuple[str, int | None]:
        stem, number = stem_and_number(item[1])
        return stem, None if number is None else number - item[0]

    for _run, items in groupby(enumerate(by_number(every)), run):
        together = [name for _place, name in items]
        said += (
            [f"{together[0]}–{stem_and_number(together[-1])[1]}"] if len(together) > 2 else together
        )
    return said


def in_one_phrase(every: Sequence[str]) -> str:
    """`Goblin 1, 3, 5–8`."""
    said = in_short(list(dict.fromkeys(every)))
    stems = [re.sub(r" [\d–]+$", " ", name) for name in said]
    return ", ".join(
        name.removeprefix(stem) if stem == before else name
        for name, stem, before in zip(said, stems, ["", *stems], strict=False)
    )
