"""The top-level commands: where each is, and what it is called in Portuguese."""

from importlib import import_module

from rpgtool.core.commands import Command, Commands
from rpgtool.core.names import fold

# Commands under `cli` are given the session; the others are rules, and are given the table.
_PLACES = {
    "roll": ("core.verbs.actions", "rolar"),
    "attack": ("core.verbs.actions", "atacar"),
    "conflict": ("core.verbs.conflict", "conflito"),
    "heal": ("core.verbs.wounds", "curar"),
    "create-character": ("core.verbs.creation", "criar-personagem"),
    "damage": ("core.verbs.wounds", "dano"),
    "wait": ("core.verbs.time", "esperar"),
    "effect": ("core.verbs.time", "efeito"),
    "status": ("cli.commands.status", "painel"),
    "play": ("cli.commands.shell", "jogar"),
    "table": ("core.verbs.tables", "tabela"),
    "odds": ("cli.commands.odds", "chances"),
    "simulate": ("cli.commands.simulate", "simular"),
    "show": ("core.verbs.sheets", "mostrar"),
    "list": ("core.verbs.sheets", "listar"),
    "set": ("core.verbs.sheets", "definir"),
    "copy": ("core.verbs.sheets", "copiar"),
    "rename": ("core.verbs.sheets", "renomear"),
    "remove": ("core.verbs.sheets", "remover"),
    "validate": ("cli.commands.campaign", "validar"),
    "undo": ("cli.commands.history", "desfazer"),
    "redo": ("cli.commands.history", "refazer"),
    "log": ("cli.commands.history", "registro"),
    "note": ("core.verbs.time", "nota"),
    "init": ("cli.commands.campaign", "iniciar"),
    "rules": ("cli.commands.reference", "regras"),
    "schema": ("cli.commands.reference", "esquema"),
    "completion": ("cli.commands.completion", "completar"),
    "demo": ("cli.commands.demo", "demonstração"),
}
PARTS = {
    "start": ("começar", "iniciar"),
    "next": ("próximo", "próxima"),
    "join": ("entrar",),
    "leave": ("sair",),
    "reorder": ("reordenar",),
    "end": ("fim", "encerrar"),
}
VERBS = list(_PLACES)
PORTUGUESE = {verb: alias for verb, (_module, alias) in _PLACES.items()}


def verb_named(word: str) -> str | None:
    wanted = fold(word)
    return next((verb for verb in VERBS if wanted in (fold(verb), fold(PORTUGUESE[verb]))), None)


def part_named(word: str) -> str | None:
    """The part of `conflict` that a word names."""
    wanted = fold(word)
    return next((p for p, others in PARTS.items() if wanted in map(fold, (p, *others))), None)


def family(verb: str) -> dict[str, Command]:
    """A verb's command, and those of its parts."""
    commands: Commands = import_module(f"rpgtool.{_PLACES[verb][0]}").commands
    return {name: c for name, c in commands.items() if name.split()[0] == verb}


def is_rule(command: Command) -> bool:
    return not command.function.__module__.startswith("rpgtool.cli.")
