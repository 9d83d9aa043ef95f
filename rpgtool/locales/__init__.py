"""Messages, translated only when shown.

The catalogues are gettext PO files, read as they are: importing gettext would cost a scripted
roll a third of its time, and compiled copies could go stale.
"""

from __future__ import annotations

import os
import re

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping

LANGUAGES = ("en", "pt")
_language = "en"
_portuguese: dict[str, str] = {}


def language() -> str:
    return _language


def speak(code: str) -> None:
    global _language
    _language = code


def language_named(word: str) -> str | None:
    """The language meant by `pt`, `pt_BR.UTF-8`, `Português`, `English` and the like."""
    word = word.strip().lower()
    if word.startswith(("pt", "portugu")):
        return "pt"
    return "en" if word.startswith(("en", "ingl")) else None


def locale_language() -> str:
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if os.environ.get(variable):
            return language_named(os.environ[variable]) or "en"
    if os.name == "nt":
        import locale

        return language_named(locale.getlocale()[0] or "") or "en"
    return "en"


def catalogue() -> dict[str, str]:
    """English to Portuguese, from every catalogue."""
    if not _portuguese:
        folder = os.path.join(os.path.dirname(__file__), "pt")
        for name in sorted(n for n in os.listdir(folder) if n.endswith(".po")):
            with open(os.path.join(folder, name), encoding="utf-8") as file:
                text = file.read().replace('"\n"', "").replace('\\"', '"')
            _portuguese.update(re.findall(r'msgid "(.+)"\nmsgstr "(.+)"', text))
    return _portuguese


class Message:
    """An English text with `{named}` gaps, and what fills them."""

    __slots__ = ("english", "values")

    def __init__(self, english: str, /, **values: object) -> None:
        self.english = english
        self.values = values

    def template(self, code: str) -> str:
        return catalogue().get(self.english, self.english) if code == "pt" else self.english

    def __str__(self) -> str:
        return say(self, _language)

    def __repr__(self) -> str:
        return f"<{say(self, 'en')}>"


class Words(Message):
    """A message that carries its own translation, as data files and plug-ins do."""

    __slots__ = ("portuguese",)

    def __init__(self, english: str, portuguese: str, /, **values: object) -> None:
        super().__init__(english, **values)
        self.portuguese = portuguese

    @classmethod
    def of(cls, data: str | Mapping[str, str]) -> Words:
        """From one text for everybody, or `{en: …, pt: …}`."""
        if isinstance(data, str):
            return cls(data, data)
        english = data.get("en") or data.get("pt", "")
        return cls(english, data.get("pt") or english)

    def template(self, code: str) -> str:
        return self.portuguese if code == "pt" else self.english


_ = Message
Text = str | Message


def plural(one: str, many: str, n: int, /, **values: object) -> Message:
    return Message(one if abs(n) == 1 else many, n=n, **values)


def joined(parts: Iterable[object], separator: str = " ") -> Message:
    """Several texts as one, each still translated when shown."""
    values = {f"p{index}": part for index, part in enumerate(parts)}
    template = separator.join("{" + name + "}" for name in values)
    return Words(template, template, **values)


def say(text: object, code: str) -> str:
    """A value in one language. Lists are joined with commas."""
    if isinstance(text, list | tuple):
        return ", ".join(say(item, code) for item in text)
    if not isinstance(text, Message):
        return str(text)
    if not text.values:
        return text.template(code)
    values = text.values
    return re.sub(
        r"\{(\w+)\}",
        lambda gap: say(values[gap[1]], code) if gap[1] in values else gap[0],
        text.template(code),
    )
