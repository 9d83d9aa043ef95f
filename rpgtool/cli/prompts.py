"""Questions on the terminal."""

import sys
from typing import Any

import questionary
from prompt_toolkit.output import create_output

from rpgtool.core.asking import Question
from rpgtool.errors import Refusal
from rpgtool.locales import _
from rpgtool.render.screen import safe, write

_SEARCHABLE = 9  # longer menus narrow down as one types


def ask(question: Question) -> Any:
    """Ctrl-C and Ctrl-D both raise KeyboardInterrupt."""
    sys.stdout.flush()
    try:
        return _ask(question)
    except EOFError:
        raise KeyboardInterrupt from None


def _ask(question: Question) -> Any:
    values = list(question.choices or ())

    def check(answer: Any) -> bool | str:
        try:
            if question.check:
                question.check(
                    [values[n] for n in answer] if values else answer.strip() or question.default
                )
        except Refusal as refusal:
            return safe(str(refusal))
        return True

    prompt = safe(str(question.prompt))
    # With the output piped to a script, questions still belong on the terminal.
    stream = sys.stdout if sys.stdout.isatty() else sys.stderr
    common: dict[str, Any] = {"output": create_output(stream)}
    if question.kind == "text":
        # The default is offered, not typed in, so that one's own answer needn't erase it first.
        offered = f"[{safe(question.default)}]" if question.default else None
        typed = questionary.text(prompt, validate=check, instruction=offered, **common).unsafe_ask()
        return typed.strip() or question.default
    if question.kind == "confirm":
        return _ask(question._replace(kind="select", choices={True: _("yes"), False: _("no")}))
    several = question.kind == "several"
    choices = [
        questionary.Choice(safe(str(label)), n, checked=several and value in question.default)
        for n, (value, label) in enumerate((question.choices or {}).items())
    ]
    common |= {"pointer": safe("▶"), "use_jk_keys": False}
    if several:
        keys = safe(str(_("(space marks, Enter confirms)")))
        # questionary would echo the answer as “done”, in English.
        common["erase_when_done"] = True
        menu = questionary.checkbox(prompt, choices, validate=check, instruction=keys, **common)
        marked = menu.unsafe_ask()
        write(f"? {prompt} {', '.join(str(choices[n].title) for n in marked) or '—'}", stream)
        return [values[n] for n in marked]
    long = len(values) > _SEARCHABLE
    keys = safe(str(_("(arrows, or type to search)") if long else _("(arrows, then Enter)")))
    default = choices[values.index(question.default)]
    menu = questionary.select(
        prompt, choices, default, instruction=keys, use_search_filter=long, **common
    )
    return values[menu.unsafe_ask()]
