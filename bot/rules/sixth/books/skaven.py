"""Skaven Wizards start with warpstone tokens.

We found no Skaven Miscast table, and no source that makes a Wizard's total of 13 Irresistible.
"""

from bot.rules.model import names
from bot.rules.model.catalogue import Catalogue
from bot.rules.model.game import Wizard
from bot.rules.sixth.books.book import Book, has


class Skaven(Book):
    id, army, own_lores, asks = "skaven", "Skaven", ("skaven",), True

    def equip(self, catalogue: Catalogue, model: Wizard) -> list[str]:
        """One token for each Level, but none for the Liber Bubonicus. A Warlock Engineer rolls no spell."""
        if names.is_named_after(model.name, "Warlock Engineer") and not model.generated:
            model.given = True
        return [] if has(model, "Liber Bubonicus") else ["Warpstone Token"] * model.level
