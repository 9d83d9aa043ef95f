"""`play`: every command without the `rpgtool`, through the same engine."""

import codecs
import io
import os
import sys
from collections.abc import Callable
from typing import Any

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


class Shell:
    def __init__(self, engine: Engine, request: Request) -> None:
        self.engine = engine
        self.request = request._replace(front="shell")

    def answer(self, words: list[str]) -> None:
        words = words[1:] if words[:1] == ["rpgtool"] else words
        if words:
            guarded(lambda: self._run(words), self.request.flags)
            _drop_what_cannot_be_written()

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
            words = split(read().lstrip("\ufeff"))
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
        if isinstance(sys.stdin, io.TextIOWrapper) and not shell.request.asks:
            _decode_as_saved(sys.stdin)
        return input
    from rpgtool.cli.prompt_line import PromptLine

    with speaking(welcome.language):
        screen.write(str(welcome.resolution.title))
    return PromptLine(shell.engine, shell.request).read


def _drop_what_cannot_be_written() -> None:
    """The guard has told of it. Left in the buffer, it would fail the shell itself."""
    try:
        sys.stdout.flush()
    except OSError:
        sys.stdout = os.fdopen(os.dup(sys.stdout.fileno()), "w", encoding=sys.stdout.encoding)


def _decode_as_saved(script: Any) -> None:
    """PowerShell saves UTF-16, and an old Notepad, Windows-1252."""

    def as_windows(error: Any) -> tuple[str, int]:
        return error.object[error.start : error.end].decode("cp1252", "replace"), error.end

    if script.buffer.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        script.reconfigure(encoding="utf-16", errors="replace")
    else:
        codecs.register_error("as-windows", as_windows)
        script.reconfigure(errors="as-windows")
