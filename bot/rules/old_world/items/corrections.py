"""A game keeps its own copy of each item. Where an earlier release had one wrong, the copy is put right."""

from bot.rules.common import equipping
from bot.rules.model.catalogue import Catalogue
from bot.rules.model.data import load
from bot.rules.model.items import Item
from bot.rules.old_world.game import OldWorld

_SUPERSEDED = {item.name: item.effects for item in load(__package__, "superseded", Item)}


def mend(catalogue: Catalogue, game: OldWorld) -> None:
    for wizard in game.wizards:
        for item in wizard.items:
            if _SUPERSEDED.get(item.name) == item.effects:
                item.effects = equipping.new_copy(catalogue.item(item.name)).effects
