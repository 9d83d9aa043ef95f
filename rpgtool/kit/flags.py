"""Checks on the flags that a command was given together."""

from rpgtool.errors import Missing, Refusal
from rpgtool.locales import Text, _


def one_way(ways: dict[str, object], question: Text = "") -> None:
    """Exactly one of these must be given, as `heal` takes one of a game's ways to recover."""
    given = [way for way, value in ways.items() if value is not None and value is not False]
    shown = [_("AMOUNT") if way == "amount" else way for way in given or ways]
    if not given:
        raise Missing(
            question or _("Heal how?"), _("Give one of: {ways}.", ways=shown), *ways, status=2
        )
    if len(given) > 1:
        raise conflicting(*shown)


def at_most_one(flags: dict[str, object]) -> list[str]:
    """Of flags that exclude each other, the one given, if any."""
    given = [flag for flag, value in flags.items() if value]
    if len(given) > 1:
        raise conflicting(*given)
    return given


def conflicting(*flags: Text) -> Refusal:
    return Refusal(
        "bad-value", _("These don't go together: {flags}.", flags=flags), _("Keep one of them.")
    )


def only_with(needed: Text, present: object, flags: dict[str, object]) -> None:
    """Refuses flags that would be ignored, because what they depend on wasn't given."""
    for flag, value in flags.items():
        if value is not None and value is not False and not present:
            raise Refusal(
                "bad-value",
                _("{flag} only goes with {needed}.", flag=flag, needed=needed),
                _("Add that, or leave {flag} out.", flag=flag),
            )


def no_effect(what: Text, why: Text) -> Text:
    """A warning, for what was typed and changes nothing."""
    return _("{what} has no effect here: {why}.", what=what, why=why)
