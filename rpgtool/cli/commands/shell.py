"""`play`: every command without the `rpgtool`, through the same code."""

import sys
from collections.abc import Callable

from rpgtool.cli import app
from rpgtool.cli.session import Session
from rpgtool.core import macros
from rpgtool.core.commands import Commands
from rpgtool.core.names import fold
from rpgtool.errors import Refusal
from rpgtool.locales import _
from rpgtool.render import screen

commands = Commands()

_GOODBYES = ("exit", "quit", "sair")
_HELP = ("help", "ajuda", "?")


@commands.add("play", _("Open the shell for an evening."), "play")
def play(session: Session) -> int:
    if session.in_shell:
        raise Refusal("bad-value", _("This is already the shell."), _("Leave it with exit."))
    try:
        with session.opened():
            pass
    except Refusal as refusal:
        if refusal.code == "no-campaign":
            raise
    session.in_shell = True
    read = _reader(session)
    while True:
        try:
            words = macros.split(read())
            if len(words) == 1 and fold(words[0]) in _GOODBYES:
                return 0
            answer(session, [] if "".join(words[:1]).startswith("#") else words)
        except KeyboardInterrupt:
            continue
        except EOFError:
            return 0


def answer(session: Session, words: list[str]) -> None:
    words = words[1:] if words[:1] == ["rpgtool"] else words
    if words and fold(words[0]) in _HELP and len(words) < 3:
        words = [*words[1:], "--help"]
    if words:
        app.execute_within(session, words)
        session.flags.choose_language(_campaign_language(session))
        sys.stdout.flush()


def _campaign_language(session: Session) -> str | None:
    try:
        with session.opened(create=False) as snapshot:
            return snapshot.settings.language
    except (Refusal, OSError):
        return None


def _reader(session: Session) -> Callable[[], str]:
    """Lines piped in are played as they come."""
    if not (session.interactive and sys.stdout.isatty()):
        return input
    from rpgtool.cli.prompt_line import PromptLine

    screen.write(
        str(_("Type commands without “rpgtool”, or just dice. Tab completes; help; exit."))
    )
    return PromptLine(session).read
