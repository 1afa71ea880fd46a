"""A game keeps its own copy of each item. Where an earlier release had one wrong, the copy is put right."""

from collections.abc import Mapping

from bot.rules.common import equipping
from bot.rules.model.catalogue import Catalogue
from bot.rules.model.data import load
from bot.rules.model.game import Game
from bot.rules.model.items import Effects, Item


def superseded(package: str) -> Mapping[str, Effects]:
    """The effects that each such item had, from the package's `superseded.toml`."""
    return {item.name: item.effects for item in load(package, "superseded", Item)}


def mend(catalogue: Catalogue, wrong: Mapping[str, Effects], game: Game) -> bool:
    """Says whether there was anything to mend."""
    mended = False
    for wizard in game.wizards:
        for item in wizard.items:
            if wrong.get(item.name) == item.effects:
                right = equipping.new_copy(catalogue.item(item.name))
                item.name, item.aliases, item.effects = right.name, right.aliases, right.effects
                mended = True
    return mended
