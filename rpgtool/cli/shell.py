"""`play`: every command without the `rpgtool`, through the same engine."""

import sys
from collections.abc import Callable

from rpgtool.cli.guard import guarded
from rpgtool.cli.talk import talk
from rpgtool.engine.engine import Engine
from rpgtool.engine.request import Reply, Request, Seeds
from rpgtool.locales import speaking
from rpgtool.model.lines import split
from rpgtool.model.resolution import Report
from rpgtool.render import screen
from rpgtool.schema.names import fold

_GOODBYES = ("exit", "quit", "sair")
_HELP = ("help", "ajuda", "?")


class Shell:
    def __init__(self, engine: Engine, request: Request) -> None:
        self.engine = engine
        self.request = request._replace(front="shell")

    def answer(self, words: list[str]) -> None:
        words = words[1:] if words[:1] == ["rpgtool"] else words
        if words and fold(words[0]) in _HELP and len(words) < 3:
            words = [*words[1:], "--help"]
        if words:
            guarded(lambda: self._run(words), self.request.flags)
            sys.stdout.flush()

    def _run(self, words: list[str]) -> int:
        reply = talk(self.engine, self.request._replace(words=words))
        self.request = self.request._replace(seeds=reply.seeds)
        return 0


def play(engine: Engine, request: Request, opened: Reply) -> int:
    seeds = Seeds.fresh(opened.flags.seed_number())
    shell = Shell(engine, request._replace(flags=opened.flags.inherited(), seeds=seeds))
    assert isinstance(opened.said, Report)
    read = _reader(shell, opened.said)
    while True:
        try:
            words = split(read())
            if len(words) == 1 and fold(words[0]) in _GOODBYES:
                return 0
            shell.answer([] if "".join(words[:1]).startswith("#") else words)
        except KeyboardInterrupt:
            continue
        except EOFError:
            return 0


def _reader(shell: Shell, welcome: Report) -> Callable[[], str]:
    """Lines piped in are played as they come."""
    if not (shell.request.asks and sys.stdout.isatty()) or shell.request.flags.no_input:
        return input
    from rpgtool.cli.prompt_line import PromptLine

    with speaking(welcome.language):
        screen.write(str(welcome.resolution.title))
    return PromptLine(shell.engine, shell.request).read
