"""A word as it must be typed in the shell that is in use."""

import re
from collections.abc import Callable
from contextvars import ContextVar

PLAY = "play"
# Called only for a word that shells disagree on, since finding out takes time.
shell: ContextVar[Callable[[], str]] = ContextVar("shell", default=lambda: PLAY)


def quoted(word: str, within: str = "") -> str:
    if re.fullmatch(r"[\w+-]+|[\w:/+]([\w.,:/=+-]*[\w.+-])?", word):
        return word
    if not re.search(r'["“”„$`\\!%]', word):
        return f'"{word}"'
    return _QUOTERS.get(within or shell.get()(), _posix)(word)


def _posix(word: str) -> str:
    return "'" + word.replace("'", r"'\''") + "'"


def _powershell(word: str) -> str:
    return "'" + re.sub("['‘’‚‛]", r"\g<0>\g<0>", word) + "'"


def _windows(word: str) -> str:
    """As a Windows program reads its line. A doubled quote doesn't confuse the shell's count."""
    return '"' + re.sub(r'(\\+)(?="|$)', r"\1\1", word).replace('"', '""') + '"'


def _old_powershell(word: str) -> str:
    """Version 5 hands quotes and a last backslash on as they are."""
    return _powershell(_windows(word) if '"' in word or word.endswith("\\") else word)


def _play(word: str) -> str:
    if '"' in word and "'" not in word:
        return f"'{word}'"
    return '"' + word.replace('"', '"“"”"') + '"'


_QUOTERS: dict[str, Callable[[str], str]] = {
    PLAY: _play,
    "fish": lambda word: _posix(word.replace("\\", "\\\\")),
    "pwsh": _powershell,
    "powershell": _old_powershell,
    "cmd": lambda word: "^%".join(map(_windows, word.split("%"))),
}
