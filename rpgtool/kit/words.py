"""Messages, names and refusals, for a game."""

from rpgtool.errors import Missing, Refusal
from rpgtool.locales import Message, Text, Words, _, flagged, joined, language, plural, say
from rpgtool.model.asking import Asker
from rpgtool.schema import names
