"""Questions for the people at the table.

A rule never prompts. When it needs an answer that it hasn't got, `Unanswered` stops it; the runner
lets go of the lock, asks, and runs the rule again from the start with the same dice.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar

from rpgtool.core.fields import Between, read_integer
from rpgtool.core.resolution import Resolution
from rpgtool.dice.chance import Chance
from rpgtool.errors import Refusal
from rpgtool.locales import Text, _

if TYPE_CHECKING:
    from rpgtool.core.table import Table

T = TypeVar("T")


class Question(NamedTuple):
    kind: str  # text, select, several or confirm
    prompt: Text
    default: Any = None
    choices: Mapping[Any, Text] | None = None
    check: Callable[[Any], object] | None = None  # raises a Refusal to ask again
    preface: Sequence[Resolution] = ()


class Unanswered(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class Asker:
    """With no way to `answer`, every question takes its default."""

    def __init__(self, answer: Callable[[Question], Any] | None = None) -> None:
        self._answer = answer
        self._preface: list[Resolution] = []

    @property
    def interactive(self) -> bool:
        return self._answer is not None

    def show(self, resolution: Resolution) -> None:
        """Shown before the next question."""
        self._preface.append(resolution)

    def text(
        self, prompt: Text, default: str = "", check: Callable[[str], object] | None = None
    ) -> str:
        return str(self._ask(Question("text", prompt, default, check=check))).strip()

    def number(self, prompt: Text, low: int, high: int, default: int) -> int:
        if low == high:
            return low
        within = Between(low, high)
        prompt = _("{prompt} ({low}–{high})", prompt=prompt, low=low, high=high)
        return read_integer(
            self.text(prompt, str(default), lambda w: within.check(read_integer(w)))
        )

    def confirm(self, prompt: Text, default: bool = False) -> bool:
        return bool(self._ask(Question("confirm", prompt, default)))

    def select(self, prompt: Text, choices: Mapping[T, Text], default: T | None = None) -> T:
        first = default if default in choices else next(iter(choices))
        chosen: T = self._ask(Question("select", prompt, first, choices))
        return chosen

    def several(
        self,
        prompt: Text,
        choices: Mapping[T, Text],
        default: Sequence[T] = (),
        count: int | None = None,
    ) -> list[T]:
        def check(chosen: list[T]) -> None:
            if count is not None and len(chosen) != count:
                raise Refusal("bad-value", _("Choose exactly {n}.", n=count))

        return list(self._ask(Question("several", prompt, list(default), choices, check)))

    def spread(
        self,
        chance: Chance,
        labels: Mapping[str, Text],
        points: int,
        each: range,
        shown: Callable[[int], Text] = str,
    ) -> dict[str, int]:
        """Shares points out. Each share is held to what leaves the others a legal one."""
        shares: dict[str, int] = {}
        for key, label in labels.items():
            drawn = [each[0]] * (len(labels) - len(shares))
            while sum(drawn) < points and (
                room := [n for n, v in enumerate(drawn) if v < each[-1]]
            ):
                drawn[chance.pick(room)] += 1
            others = len(drawn) - 1
            legal = [n for n in each if each[0] * others <= points - n <= each[-1] * others]
            prompt = _("{score}, with {n} points left", score=label, n=points)
            choices = {share: shown(share) for share in legal or drawn[:1]}
            shares[key] = self.select(prompt, choices, drawn[0]) if len(choices) > 1 else drawn[0]
            points -= shares[key]
        return shares

    def _ask(self, question: Question) -> Any:
        preface, self._preface = self._preface, []
        if self._answer is None:
            return question.default
        return self._answer(question._replace(preface=preface))


class Host(Protocol):
    """What a guide uses to lead the table. It acts only through commands, so all can be undone."""

    ask: Asker

    def run(self, *words: str) -> Resolution | None:
        """Runs and shows a command. If it is refused, shows why and returns None."""

    def peek(self) -> "Table":
        """The table as it now is. Changes to it are not kept."""

    def show(self, resolution: Resolution) -> None: ...


def in_turn(guides: Sequence[Callable[[Host], None]]) -> Callable[[Host], None]:
    def lead(host: Host) -> None:
        for guide in guides:
            guide(host)

    return lead
