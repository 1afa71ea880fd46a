"""High Elves dispel at +1 while they have a Mage, and Dark Elves cast their own lores at +1."""

from bot.rules.model.catalogue import Catalogue
from bot.rules.model.game import Wizard
from bot.rules.sixth.books.book import Book


class HighElves(Book):
    id, army, own_lores, asks = "high-elves", "High Elves", ("high",), True

    def equip(self, catalogue: Catalogue, model: Wizard) -> list[str]:
        """Ruling: any Wizard is a Mage. The bonus counts once, however many have it."""
        return ["High Elf Mage"] if model.level else []


class DarkElves(Book):
    id, army, own_lores, asks = "dark-elves", "Dark Elves", ("dark",), True
    also_lores = ("slaanesh",)  # In the Cult.

    def equip(self, catalogue: Catalogue, model: Wizard) -> list[str]:
        """A Wizard of any other lore is a hireling."""
        is_sorceress = model.level and model.lore in ("", "dark", "shadow", "death", "slaanesh")
        return ["Dark Elf Sorceress"] if is_sorceress else []


class WoodElves(Book):
    id, army, own_lores = "wood-elves", "Wood Elves", ("athel-loren",)
