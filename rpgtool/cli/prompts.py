"""Questions on the terminal."""

import sys
from typing import Any, TextIO

import questionary
from prompt_toolkit.output import create_output

from rpgtool.cli.menu import Menu, matching
from rpgtool.locales import _, speaking
from rpgtool.model.asking import Question
from rpgtool.render.screen import is_dumb, safe, write


def ask(question: Question) -> Any:
    """Ctrl-C and Ctrl-D both raise KeyboardInterrupt."""
    sys.stdout.flush()
    # With the output piped to a script, questions still belong on the terminal.
    stream = sys.stdout if sys.stdout.isatty() else sys.stderr
    if question.problem:
        write(f"! {question.problem}", stream)
    # On Windows, prompt_toolkit can draw only on standard output.
    by_lines = is_dumb() or (sys.platform == "win32" and stream is not sys.stdout)
    try:
        with speaking(question.language):
            return _by_lines(question, stream) if by_lines else _drawn(question, stream)
    except EOFError:
        raise KeyboardInterrupt from None


def _drawn(question: Question, stream: TextIO) -> Any:
    output = create_output(stream)
    if question.kind == "text":
        # The default is offered, not typed in, so that one's own answer needn't erase it first.
        offered = f"[{safe(question.default)}]" if question.default else None
        prompt = safe(question.prompt)
        asked = questionary.text(prompt, question.draft, instruction=offered, output=output)
        return asked.unsafe_ask()
    chosen = Menu(question).run(output)
    write(f"? {question.prompt} {', '.join(question.choices[n] for n in chosen) or '—'}", stream)
    return chosen if question.kind == "several" else chosen[0]


def _by_lines(question: Question, stream: TextIO) -> Any:
    """With no cursor to move, an answer has to name its choices beyond doubt."""
    several, choices = question.kind == "several", question.choices
    usual = question.default if several else [question.default]
    offered = ", ".join(choices[n] for n in usual) if choices else question.default
    write(f"? {question.prompt}" + (f" [{offered}]" if offered else ""), stream)
    for choice in choices:
        write(f"   {choice}", stream)
    while True:
        stream.flush()
        typed = input().strip()
        if not (choices and typed):
            return question.default if choices else typed
        found = [
            matching(question, w, best=True) for w in (typed.split(",") if several else [typed])
        ]
        if all(len(numbers) == 1 for numbers in found):
            return [numbers[0] for numbers in found] if several else found[0][0]
        write("! " + str(_("Type one of the choices; for several, put commas between.")), stream)
