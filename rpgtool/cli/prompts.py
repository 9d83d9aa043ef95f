"""Questions on the terminal."""

import sys
from typing import Any

import questionary
from prompt_toolkit.output import create_output

from rpgtool.locales import _, speaking
from rpgtool.model.asking import Question
from rpgtool.render.screen import safe, write

_SEARCHABLE = 9  # longer menus narrow down as one types


def ask(question: Question) -> Any:
    """Ctrl-C and Ctrl-D both raise KeyboardInterrupt."""
    sys.stdout.flush()
    try:
        with speaking(question.language):
            return _ask(question)
    except EOFError:
        raise KeyboardInterrupt from None


def _ask(question: Question) -> Any:
    prompt = safe(question.prompt)
    # With the output piped to a script, questions still belong on the terminal.
    stream = sys.stdout if sys.stdout.isatty() else sys.stderr
    if question.problem:
        write(f"! {question.problem}", stream)
    common: dict[str, Any] = {"output": create_output(stream)}
    if question.kind == "text":
        # The default is offered, not typed in, so that one's own answer needn't erase it first.
        offered = f"[{safe(question.default)}]" if question.default else None
        return questionary.text(prompt, question.draft, instruction=offered, **common).unsafe_ask()
    several = question.kind == "several"
    choices = [
        questionary.Choice(safe(label), n, checked=several and n in question.default)
        for n, label in enumerate(question.choices)
    ]
    common |= {"pointer": safe("▶"), "use_jk_keys": False}
    if several:
        keys = safe(str(_("(space marks, Enter confirms)")))
        wrong = safe(str(_("Choose exactly {n}.", n=question.exactly)))
        # questionary would echo the answer as “done”, in English.
        common["erase_when_done"] = True
        common["validate"] = lambda marked: question.exactly in (None, len(marked)) or wrong
        marked = questionary.checkbox(prompt, choices, instruction=keys, **common).unsafe_ask()
        write(f"? {prompt} {', '.join(str(choices[n].title) for n in marked) or '—'}", stream)
        return marked
    long = len(choices) > _SEARCHABLE
    keys = safe(str(_("(arrows, or type to search)") if long else _("(arrows, then Enter)")))
    default = choices[question.default]
    return questionary.select(
        prompt, choices, default, instruction=keys, use_search_filter=long, **common
    ).unsafe_ask()
