"""A menu that narrows as one types. questionary's shows all again when nothing matches."""

import re
from functools import partial

from prompt_toolkit import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import BufferControl, FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.output import Output

from rpgtool.locales import _
from rpgtool.model.asking import Question
from rpgtool.render.screen import safe
from rpgtool.schema.names import fold

_AS_TYPED = str.maketrans("♠♥♦♣−", "shdc-", "+")


def _key(text: str) -> str:
    """Folded, but for a number's minus."""
    return fold(re.sub(r"(?<!\w)-(?=\d|$)", "~", text.translate(_AS_TYPED)))


def matching(question: Question, typed: str, *, best: bool = False) -> list[int]:
    """The choices that fit, the closest first. A number fits only whole."""
    wanted = _key(typed)
    if not wanted:
        return [n for n, label in enumerate(question.choices) if typed.strip() in label]
    part = (
        r"(?<![\d~])" * wanted[0].isdigit() + re.escape(wanted) + r"(?!\d)" * wanted[-1].isdigit()
    )

    def fits(label: str, aliases: list[str]) -> list[object]:
        return [
            label.replace(" ", "") == wanted.replace(" ", ""),
            wanted in aliases,
            re.match(rf"{part}\b", label),
            re.match(part, label),
            re.search(rf"(?<!\w){part}", label),
            any(re.match(part, alias) for alias in aliases),
            re.search(part, label),
        ]

    ranks = {}
    for n, (label, aliases) in enumerate(zip(question.choices, question.aliases, strict=True)):
        if any(found := list(map(bool, fits(_key(label), list(map(_key, aliases)))))):
            ranks[n] = found.index(True)
    return [
        n
        for n in sorted(ranks, key=ranks.__getitem__)
        if not best or ranks[n] == min(ranks.values())
    ]


class Menu:
    def __init__(self, question: Question) -> None:
        self.question = question
        self.several = question.kind == "several"
        self.marked: set[int] = set(question.default) if self.several else set()
        self.shown = matching(question, "")
        self.at: int = 0 if self.several else question.default  # among those shown
        self.suggested = bool(question.exactly)  # the marks are still those that were offered
        self.problem = ""
        self.typed = Buffer(multiline=False, on_text_changed=self._narrow)

    def run(self, output: Output) -> list[int]:
        keys = KeyBindings()
        for step, names in ((1, ("down", "c-n", "tab")), (-1, ("up", "c-p", "s-tab"))):
            for name in names:
                keys.add(name)(partial(self._move, step))
        keys.add(" ", filter=Condition(self._space_marks))(self._mark)
        keys.add("enter")(self._take)
        for name in ("c-c", "c-d", "<sigint>"):
            keys.add(name)(lambda event: event.app.exit(exception=KeyboardInterrupt))
        how = (
            _("(type to search, space marks, Enter confirms)")
            if self.several
            else _("(arrows, or type to search)")
        )
        prompt: StyleAndTextTuples = [
            ("ansicyan", "? "),
            ("bold", safe(self.question.prompt)),
            ("", safe(f" {how} ")),
        ]
        parts = BufferControl(self.typed, [BeforeInput(prompt)]), FormattedTextControl(self._rows)
        layout = Layout(
            HSplit([Window(p, wrap_lines=True, dont_extend_height=True) for p in parts])
        )
        return Application[list[int]](
            layout, key_bindings=keys, output=output, erase_when_done=True
        ).run()

    def _rows(self) -> StyleAndTextTuples:
        rows: StyleAndTextTuples = []
        for row, n in enumerate(self.shown):
            here = row == self.at
            mark = ("● " if n in self.marked else "○ ") * self.several
            text = safe(f" {'▶' if here else ' '} {mark}{self.question.choices[n]}")
            rows += [("[SetCursorPosition]", "")] * here + [("bold" * here, text), ("", "\n")]
        return [("ansiyellow", safe(f" ! {self.problem}\n"))] * bool(self.problem) + rows[:-1]

    def _narrow(self, typed: Buffer) -> None:
        self.shown = matching(self.question, typed.text)
        self.at = 0 if self.several or typed.text.strip() else self.question.default
        self.problem = "" if self.shown else str(_("Nothing matches. Backspace erases."))

    def _move(self, step: int, _event: KeyPressEvent) -> None:
        self.at = (self.at + step) % max(len(self.shown), 1)

    def _space_marks(self) -> bool:
        """Unless it is the one in a name, as in Goblin 2."""
        text = self.typed.text
        goes_on = any(f" {_key(text)} " in f" {_key(self.question.choices[n])}" for n in self.shown)
        in_a_name = goes_on and self.at == 0 and text[-1:].strip()
        return self.several and bool(self.shown) and not in_a_name

    def _replaces(self) -> bool:
        """One who types what she wants needn't first unmark a full set of suggestions."""
        return self.suggested and bool(self.typed.text)

    def _mark(self, _event: KeyPressEvent) -> None:
        chosen = self.shown[self.at]
        self.marked = (set() if self._replaces() else self.marked) ^ {chosen}
        self.suggested = False
        self.typed.text, self.problem = "", ""
        self.at = chosen

    def _take(self, event: KeyPressEvent) -> None:
        if not self.shown:
            return
        is_new = self._replaces() or self.shown[self.at] not in self.marked
        if is_new and (self.typed.text or not self.several):
            self._mark(event)
        if self.question.exactly in (None, len(self.marked)):
            event.app.exit(result=sorted(self.marked))
        else:
            self.problem = str(_("Choose exactly {n}.", n=self.question.exactly))
