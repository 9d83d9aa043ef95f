"""`rules` and `schema`."""

import json
from typing import Annotated

from rpgtool.campaign import house
from rpgtool.engine import reference
from rpgtool.engine.parsing import missing_argument
from rpgtool.engine.sitting import Sitting
from rpgtool.kit.commands import Argument, Commands
from rpgtool.locales import Words, _
from rpgtool.model.resolution import Report, Resolution
from rpgtool.model.view import Block, Grid, Line, Span
from rpgtool.schema.json_schema import sheet_schema

commands = Commands()

Game = Annotated[str | None, Argument(_("GAME"), _("The game."), offers="game")]


@commands.add(
    "rules",
    _("The GM's screen: a game's rules, its tables as now in force, and their sources."),
    "rules",
    "rules terc",
    "rules xr3 combat",
    "rules fate rulings",
    chore=True,
    records=False,
)
def rules(
    sitting: Sitting,
    game: Game = None,
    topic: Annotated[str | None, Argument(_("TOPIC"), _("A topic or a table; else all."))] = None,
) -> Report | Resolution:
    table = sitting.table()
    library = table.library
    if sitting.ruleset:
        game, topic = sitting.game_meant(game if topic else None), topic or game
    if game is None:
        titles = {
            ruleset: library.game(ruleset).rules.title for ruleset in sitting.games.installed()
        }
        rows = Grid([[Span(ruleset, "strong"), title] for ruleset, title in titles.items()])
        return Resolution(
            _("Games"),
            result={"games": list(titles)},
            view=[rows],
            hint=_("For one: rpgtool rules GAME"),
        )
    played = library.game(sitting.games.identify(game))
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
    table.ruleset, result = played.id, {"topics": list(chosen), "tables": values}
    return sitting.report(
        "rules", Resolution(_("Rules"), result=result, view=view, hint=hint), table
    )


@commands.add(
    "schema",
    _("Print a JSON Schema of a game's sheets, for your editor."),
    "schema fate",
    chore=True,
    records=False,
)
def schema(sitting: Sitting, game: Game = None) -> Resolution:
    if not (game or sitting.ruleset):
        raise missing_argument(_("GAME"))
    played = sitting.table().library.game(sitting.game_meant(game))
    found = sheet_schema(played.sheet_type, played.rules)
    resolution = Resolution("", result=found)
    resolution.verbatim = json.dumps(found, indent=2, ensure_ascii=False)
    return resolution
