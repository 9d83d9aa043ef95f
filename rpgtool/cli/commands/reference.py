"""`rules` and `schema`."""

from typing import Annotated

from rpgtool import systems
from rpgtool.campaign import house
from rpgtool.cli.parsing import missing_argument
from rpgtool.cli.session import Session
from rpgtool.core import reference
from rpgtool.core.commands import Argument, Commands
from rpgtool.core.resolution import Report, Resolution
from rpgtool.core.schema import sheet_schema
from rpgtool.core.view import Block, Grid, Line, Span
from rpgtool.locales import Words, _
from rpgtool.render.data import dumps

commands = Commands()

Game = Annotated[str | None, Argument(_("GAME"), _("The game."), offers="game")]


@commands.add(
    "rules",
    _("The GM's screen: a game's rules, its tables as now in force, and their sources."),
    "rules",
    "rules terc",
    "rules xr3 combat",
    "rules fate rulings",
)
def rules(
    session: Session,
    game: Game = None,
    topic: Annotated[str | None, Argument(_("TOPIC"), _("A topic or a table; else all."))] = None,
) -> Report:
    library = session.peek().library
    if session.ruleset:
        game, topic = session.ruleset, topic or game
    if game is None:
        titles = {ruleset: library.game(ruleset).rules.title for ruleset in systems.installed()}
        rows = Grid([[Span(ruleset, "strong"), title] for ruleset, title in titles.items()])
        listing = Resolution(
            _("Games"),
            result={"games": list(titles)},
            view=[rows],
            hint=_("For one: rpgtool rules GAME"),
        )
        return Report("rules", listing)
    played = library.game(systems.identify(game))
    in_force, about = played.rules, house.reference(played)
    chosen = every = reference.topics(in_force, about)
    view: list[Block] = (
        [Line(Span(str(Words.of(about["credits"])).replace("`", ""), "faint"))]
        if "credits" in about
        else []
    )
    if topic:
        key = reference.topic_named(topic, in_force, about)
        chosen, view = {key: every[key]}, []
    view += [
        block for one in chosen.values() for block in reference.topic_view(in_force, about, one)
    ]
    values = [
        {"path": ".".join(r.path), "value": r.value, "source": r.source}
        for one in chosen.values()
        for r in reference.rows_of(in_force, one)
    ]
    hint = _("Override any of these in campaign.yaml, under house_rules: {game}:", game=played.id)
    report = Report(
        "rules",
        Resolution(
            _("Rules"), result={"topics": list(chosen), "tables": values}, view=view, hint=hint
        ),
    )
    report.ruleset, report.game_title = played.id, in_force.title
    return report


@commands.add(
    "schema", _("Print a JSON Schema of a game's sheets, for your editor."), "schema fate"
)
def schema(session: Session, game: Game = None) -> Resolution:
    if not (game or session.ruleset):
        raise missing_argument(_("GAME"))
    found = sheet_schema(
        session.peek().library.game(systems.identify(game or session.ruleset or ""))
    )
    resolution = Resolution("", result=found)
    resolution.verbatim = dumps(found, indent=2)
    return resolution
