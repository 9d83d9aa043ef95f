"""The shell's prompt: completion, history and the bottom bar."""

import time
from collections.abc import Iterable

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory, History, InMemoryHistory

from rpgtool.cli import completing
from rpgtool.cli.session import Session, home
from rpgtool.core import macros, panels
from rpgtool.core.sheet import Sheet
from rpgtool.errors import Refusal
from rpgtool.locales import Text, _, joined
from rpgtool.render.screen import safe

_FRESH_SECONDS = 1.0


class PromptLine(Completer):
    def __init__(self, session: Session) -> None:
        self.session = session
        self._bar, self._drawn_at = "", 0.0
        self._prompt: PromptSession[str] = PromptSession(
            "rpg> ",
            history=_history(),
            completer=self,
            complete_while_typing=False,
            bottom_toolbar=self.bar,
            refresh_interval=2 * _FRESH_SECONDS,
            reserve_space_for_menu=5,
        )

    def read(self) -> str:
        self._drawn_at = 0.0
        print()
        return self._prompt.prompt()

    def get_completions(
        self, document: Document, complete_event: CompleteEvent
    ) -> Iterable[Completion]:
        typed = document.text_before_cursor
        *before, (start, partial) = macros.located(typed + "\0")
        for candidate in completing.candidates(
            self.session, [word for _at, word in before], partial[:-1]
        ):
            shown = safe(candidate)
            yield Completion(f'"{shown}"' if " " in shown else shown, start - len(typed), shown)

    def bar(self) -> str:
        """Asked for at every keystroke, so it is read from the files only now and then."""
        if time.monotonic() - self._drawn_at > _FRESH_SECONDS:
            try:
                self._bar = safe(" ".join(str(self._summary()).split()))
            except (Refusal, OSError) as refusal:
                self._bar = safe(str(refusal))
            self._drawn_at = time.monotonic()
        return self._bar

    def _summary(self) -> Text:
        table = self.session.peek()
        conflict = table.conflict
        parts = [panels.whose_turn(table, conflict) if conflict else _("No conflict is running.")]
        for sheet in table.fighters(Sheet) if conflict else table.everyone(played=True):
            vital = table.game_of(sheet).vital(sheet)
            if sheet.state.status != "ok":
                parts.append(joined([sheet.name, panels.status_span(sheet).text]))
            elif vital and vital.value < vital.maximum:
                parts.append(f"{sheet.name} {vital.value}/{vital.maximum}")
        return joined(parts, " · ")


def _history() -> History:
    """It holds secrets, so it is the user's, not the campaign's."""
    try:
        home().mkdir(parents=True, exist_ok=True)
        (home() / "history").touch(0o600)
    except OSError:
        return InMemoryHistory()
    return FileHistory(home() / "history")
