"""The working copy of the table, which a rule reads and changes."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, suppress
from itertools import count
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from rpgtool.core.asking import Asker
from rpgtool.core.names import fold
from rpgtool.core.rules import Rules
from rpgtool.core.scene import Conflict, Scene
from rpgtool.core.shapes import clone, plain
from rpgtool.core.sheet import Effect, S, Sheet
from rpgtool.dice.chance import Chance
from rpgtool.errors import Refusal
from rpgtool.locales import Text, _

if TYPE_CHECKING:
    from rpgtool.core.ruleset import Ruleset

T = TypeVar("T")
PARTY = ("@party", "@grupo")


class Library(Protocol):
    """The campaign as it was when the command began. A sheet's key is where it is kept."""

    common: Rules
    location: str

    def find(self, word: str) -> str: ...
    def keys_named(self, name: str) -> list[str]: ...
    def sheet_keys(self, *, played: bool = False) -> list[str]: ...
    def sheet(self, key: str) -> Sheet: ...
    def sample(self, word: str) -> Sheet | None: ...
    def scene(self) -> Scene: ...
    def stage(self, kind: type[T], ruleset: str) -> T: ...
    def game(self, ruleset: str) -> "Ruleset[Any]": ...
    def documents(self, folder: str, ruleset: str | None) -> list[str]: ...
    def blamed(self, folder: str, name: str) -> AbstractContextManager[None]: ...
    def reference(self, folder: str, word: str, ruleset: str | None) -> str: ...
    def document(self, folder: str, word: str, kind: type[T], ruleset: str | None) -> T: ...


class Table:
    def __init__(self, library: Library, chance: Chance, ruleset: str | None = None) -> None:
        self.library = library
        self.chance = chance
        self.ruleset = ruleset  # the game being played, once that is known
        self.ask = _NOBODY
        self.secret = False
        self.sheets: dict[str, Sheet] = {}
        self.added: list[tuple[Sheet, str | None]] = []  # each with the key that it is a copy of
        self.mentioned: set[str] = set()
        self.removed: set[str] = set()
        self.unannounced: set[str] = set()  # whose files come and go without a line on the screen
        self.written: dict[str, Any] = {}  # new files, such as a board, by their keys
        self.stages: dict[str, Any] = {}
        self.events: list[Text] = []
        self.warnings: list[Text] = []
        self.choices: Sequence[dict[str, Any]] = ()
        self.heeded = False  # whether the rule took up the newest choice
        self._scene: Scene | None = None

    @property
    def game(self) -> "Ruleset[Any]":
        assert self.ruleset, "only a game's own commands have a game"
        return self.library.game(self.ruleset)

    @property
    def rules(self) -> Rules:
        return self.game.rules

    def game_of(self, sheet: Sheet) -> "Ruleset[Any]":
        return self.library.game(sheet.ruleset)

    def warn_in_the_open(self) -> None:
        """For a change to the place itself, which can't be hidden from those who are in it."""
        if self.secret:
            self.warn(_("This stays out of the players' log, but status --players shows it."))

    def anyone(self, word: str) -> Sheet:
        """The character that a word names, of any game."""
        for sheet, _like in self.added:
            if sheet.name == word:
                return sheet
        sheet = self._load(self.library.find(word))
        self.mentioned.add(sheet.name)
        return sheet

    def sheet(self, word: str, kind: type[S]) -> S:
        """The character that a word names, who must be of the game being played."""
        sheet = self.anyone(word)
        self.ruleset = self.ruleset or sheet.ruleset
        if sheet.ruleset != self.ruleset or not isinstance(sheet, kind):
            raise Refusal(
                "different-games",
                _(
                    "{name} is a character of {theirs}, and this is {ours}.",
                    name=sheet.name,
                    theirs=sheet.rules.title,
                    ours=self.rules.title,
                ),
                _("Different games can't meet: see who plays which with rpgtool list."),
            )
        return sheet

    def several(self, words: str, kind: type[S]) -> list[S]:
        """The characters in `iara,tadeu` or `@party`, each once."""
        whole = "," not in words or self.library.keys_named(words)
        found: list[S] = []
        for word in [words] if whole else filter(None, map(str.strip, words.split(","))):
            group = self.party(kind) if word.lower() in PARTY else [self.sheet(word, kind)]
            found += [sheet for sheet in group if all(sheet is not other for other in found)]
        return found or [self.sheet(words, kind)]

    def party(self, kind: type[S]) -> list[S]:
        """The players' characters of the game being played, or else of the running conflict."""
        players = [sheet for sheet in self.everyone() if not sheet.npc]
        ruleset = self.ruleset or (self.conflict.ruleset if self.conflict else None)
        games = sorted({sheet.ruleset for sheet in players if ruleset in (None, sheet.ruleset)})
        if not games:
            raise Refusal(
                "unknown-name",
                _("There are no players' characters here."),
                _("Make one with rpgtool create-character."),
            )
        if len(games) > 1:
            raise Refusal(
                "different-games",
                _("The players' characters are of several games: {games}.", games=games),
                _("Put the game first, as in rpgtool {game} heal @party 1", game=games[0]),
            )
        self.ruleset = games[0]
        return [s for s in players if s.ruleset == self.ruleset and isinstance(s, kind)]

    def named(self, name: str, kind: type[S]) -> S | None:
        """The character with just this name, if there still is one: for names kept in files."""
        for sheet in self._loaded():
            if sheet.name == name and isinstance(sheet, kind):
                return sheet
        found = self._readable(self.library.keys_named(name))
        return next((sheet for sheet in found if isinstance(sheet, kind)), None)

    def everyone(self, *, played: bool = False) -> list[Sheet]:
        """Every sheet that can be read; with `played`, at least all that have a state."""
        self._readable(self.library.sheet_keys(played=played))
        return list(self._loaded())

    def glance(self, kind: type[S]) -> list[S]:
        """Everyone of a game, only to read. Looking doesn't involve them in the action."""
        found = list(self._loaded())
        for key in self.library.sheet_keys():
            with suppress(Refusal):
                found += [] if key in self.sheets else [self.library.sheet(key)]
        return [sheet for sheet in found if isinstance(sheet, kind)]

    def key_of(self, sheet: Sheet) -> str | None:
        return next((key for key, other in self.sheets.items() if other is sheet), None)

    def is_free(self, name: str) -> bool:
        new = any(fold(sheet.name) == fold(name) for sheet, _like in self.added)
        return not new and not self.library.keys_named(name)

    def numbered(self, stem: str, first: int = 1) -> str:
        """`Goblin 3`, if that is the first such name that is free."""
        return next(name for n in count(first) if self.is_free(name := f"{stem} {n}"))

    def check_name(self, name: str) -> None:
        """Refuses a name that a new character can't have."""
        if not fold(name) or name.startswith("@"):
            raise Refusal(
                "bad-value", _("“{name}” can't be a name.", name=name), _("Begin it with a letter.")
            )
        if not self.is_free(name):
            raise Refusal(
                "name-in-use",
                _("There already is a character called {name}.", name=name),
                _("Choose another name, or rename the other."),
            )

    def add(self, sheet: Sheet, like: Sheet | None = None) -> None:
        self.check_name(sheet.name)
        self.added.append((sheet, self.key_of(like) if like else None))

    def remove(self, sheet: Sheet) -> None:
        self.added = [(other, like) for other, like in self.added if other is not sheet]
        if key := self.key_of(sheet):
            self.removed.add(key)

    @property
    def scene(self) -> Scene:
        if self._scene is None:
            self._scene = clone(self.library.scene())
        return self._scene

    @property
    def conflict(self) -> Conflict | None:
        return self.scene.conflict

    def stage(self, kind: type[T]) -> T:
        """A game's own part of the scene. `kind.RULESET` is the game's id."""
        ruleset = vars(kind)["RULESET"]
        if ruleset not in self.stages:
            self.stages[ruleset] = clone(self.library.stage(kind, ruleset))
        stage: T = self.stages[ruleset]
        return stage

    def final_scene(self) -> Scene | None:
        """The scene with the stages put back, if the rule looked at either."""
        for ruleset, stage in self.stages.items():
            self.scene.games[ruleset] = plain(stage, brief=True)
            if not self.scene.games[ruleset]:
                del self.scene.games[ruleset]
        return self._scene

    def fighters(self, kind: type[S]) -> list[S]:
        """Those in the conflict who have a sheet, in its order."""
        found = [self.named(name, kind) for name in (self.conflict.order if self.conflict else ())]
        return [sheet for sheet in found if sheet]

    def seat_before(self, kind: type[S], is_later: Callable[[S], bool]) -> int | None:
        """The place in the order of the first fighter who should act after a newcomer."""
        later = next(filter(is_later, self.fighters(kind)), None)
        return self.conflict.order.index(later.name) if later and self.conflict else None

    def in_conflict(self, sheet: Sheet) -> bool:
        return self.conflict is not None and sheet.name in self.conflict.order

    def acts(self, sheet: Sheet, *, on_turn: bool = True) -> None:
        """Warns of someone acting out of turn, or when down. The GM has the last word."""
        if self.choices:  # an amendment: this was said the first time
            return
        if sheet.state.status != "ok":
            self.warn_status(sheet)
        conflict = self.conflict
        on_turn = on_turn and not self.game_of(sheet).simultaneous
        if on_turn and conflict and sheet.name in conflict.order and conflict.turn != sheet.name:
            self.warn(_("It is {turn}'s turn, not {name}'s.", turn=conflict.turn, name=sheet.name))

    def warn_status(self, sheet: Sheet) -> None:
        status = sheet.rules.label(sheet.state.status)
        self.warn(_("{name} is {status}.", name=sheet.name, status=status))

    def afflict(self, sheet: Sheet, effect: Effect) -> None:
        effect.secret = self.secret
        effect.due = effect.due or effect.every
        sheet.state.effects.append(effect)

    def amendments(self, *kinds: str, by: str | None = None) -> list[dict[str, Any]]:
        """The choices of these kinds that were made after the roll, oldest first."""
        found = [c for c in self.choices if c["kind"] in kinds and by in (None, c.get("by"))]
        self.heeded |= bool(found) and found[-1] is self.choices[-1]
        return found

    def touch(self, keys: Iterable[str], *, scene: bool) -> None:
        """Brings sheets and the scene to the table, so that they are saved as they are here."""
        for key in keys:
            self._load(key)
        if scene and self._scene is None:
            self._scene = clone(self.library.scene())

    def tell(self, event: Text) -> None:
        self.events.append(event)

    def warn(self, warning: Text) -> None:
        self.warnings.append(warning)

    def _load(self, key: str) -> Sheet:
        if key not in self.sheets:
            self.sheets[key] = clone(self.library.sheet(key))
        return self.sheets[key]

    def _loaded(self) -> Iterator[Sheet]:
        yield from (sheet for key, sheet in self.sheets.items() if key not in self.removed)
        yield from (sheet for sheet, _like in self.added)

    def _readable(self, keys: list[str]) -> list[Sheet]:
        """One broken sheet doesn't stop a command about the others."""
        sheets = []
        for key in keys:
            try:
                sheets += [] if key in self.removed else [self._load(key)]
            except Refusal as refusal:
                self.warn(_("Left out: {why} {fix}", why=refusal.message, fix=refusal.hint))
        return sheets


_NOBODY = Asker()
