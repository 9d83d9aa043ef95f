"""What must have happened before an example from `--help` makes sense."""

# These need a terminal, or print help: they have tests of their own.
NOT_PLAYED = ("create-character xr3", "attack iara --help", "demo", "demo fate")

FIGHT = ["conflict iara ogro"]
BEFORE = {
    "conflict next": FIGHT,
    "conflict join": FIGHT,
    "conflict leave": FIGHT,
    "conflict reorder": FIGHT,
    "conflict end": FIGHT,
    "undo": ["damage iara 1"] * 3,
    "redo": ["damage iara 1", "undo"],
    "log": ["attack iara ogro"],
    "heal @party": ["conflict iara ogro", "damage iara 5"],
    "heal iara": ["damage iara 5"],
    "xr3 help": ["roll iara sword --vs 9 --dice 1"],
    "xr3 refresh": ["heal iara --heroic body"],
}


def prepare(table, line):
    fitting = [start for start in BEFORE if line.startswith(start)]
    for earlier in BEFORE[max(fitting, key=len)] if fitting else ():
        table(f"{earlier} --seed 1")
