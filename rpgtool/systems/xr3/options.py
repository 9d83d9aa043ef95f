"""Options that several of XR-III's commands share."""

from collections.abc import Sequence
from typing import Annotated

from rpgtool.kit.commands import Argument, Option
from rpgtool.kit.words import _

Trait = Annotated[
    Sequence[str], Argument(_("TRAIT"), _("An attribute or a domain."), offers="trait")
]
Effort = Annotated[bool, Option("--effort", _("Spend a point of fatigue for a bonus."), menu=True)]
