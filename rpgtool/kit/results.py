"""What a rule computes with, and what it returns."""

from rpgtool.dice.parser import plain_dice
from rpgtool.model.resolution import FAILURE, HIT, MISS, SUCCESS, Amendment, Outcome, Resolution
from rpgtool.model.rolls import needs, roll
from rpgtool.model.steps import Step, excess, product, remark, total
