"""A link's page as HTML. It is given only what the engine has projected."""

from functools import cache
from importlib.resources import files

from jinja2 import ChoiceLoader, Environment, PackageLoader

from rpgtool.errors import Refusal
from rpgtool.locales import _, speaking
from rpgtool.model.resolution import Report
from rpgtool.model.seat import Page
from rpgtool.render import html, post

_LATEST = 8
_WORDS = {
    "hand": _("Your hand"),
    "table": _("At the table"),
    "latest": _("Latest"),
    "sheet": _("Your sheet"),
    "turn": _("has the turn"),
    "yours": _("Your turn"),
    "nothing": _("Nothing yet."),
    "offline": _("Can't reach the GM's computer. Trying again…"),
    "fast": _("Too many taps. Wait a moment."),
    "no_script": _("Without JavaScript, reload the page to see what has changed."),
    "closed": _("This link opens nothing. Ask the GM for yours."),
}


@cache
def _templates() -> Environment:
    loaders = [PackageLoader("rpgtool.web"), PackageLoader("rpgtool.render")]
    return html.environment().overlay(loader=ChoiceLoader(loaders))


def page(
    shown: Page | Refusal | None, said: Report | Refusal | None, token: str, language: str
) -> str:
    """With nothing to show, it is the page for a wrong key."""
    table, seat = shown if isinstance(shown, Page) else (None, None)
    with speaking(language):
        return (
            _templates()
            .get_template("page.html")
            .render(
                language={"pt": "pt-BR"}.get(language, language),
                words=_WORDS,
                is_open=shown is not None,
                table=table,
                seat=seat,
                log=table.log[::-1][:_LATEST] if table else (),
                trouble=str(shown) if isinstance(shown, Refusal) else "",
                refusal=str(said) if seat and isinstance(said, Refusal) else "",
                result=post.of(said) if seat and isinstance(said, Report) else None,
                warnings=said.warnings if isinstance(said, Report) else (),
                token=token,
            )
        )


@cache
def assets() -> dict[str, tuple[str, str]]:
    """By path: the media type and the text."""

    def text(package: str, name: str) -> str:
        return (files(package) / "templates" / name).read_text(encoding="utf-8")

    styles = text("rpgtool.render", "blocks.css") + text("rpgtool.web", "page.css")
    return {
        "/page.css": ("text/css", styles),
        "/page.js": ("text/javascript", text("rpgtool.web", "page.js")),
        "/icon.svg": ("image/svg+xml", text("rpgtool.web", "icon.svg")),
    }
