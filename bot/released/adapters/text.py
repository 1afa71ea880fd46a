"""Names of the cards and commands that an edition now answers for."""

from typing import Any

from bot.rules.engine.edition import Edition
from bot.rules.model.game import Game
from bot.rules.model.items import Item
from bot.rules.model.rolls import Side
from bot.ui.slash import options

EDITION_CHOICES = options.edition_choices()
LASTS_CHOICES = options.lasts_choices()


def declarable(edition: Edition[Any], game: Game, side: Side) -> list[Item]:
    return edition.declarable(game, side)
