"""Every army book. Those defined here have no rule beyond what their models and items have in items.toml."""

from bot.rules.sixth.books import dwarfs, elves, greenskins, lizardmen, ogres, skaven, tomb_kings
from bot.rules.sixth.books.book import Book
from bot.rules.sixth.game import SixthArmy


class Bretonnia(Book):
    id, army = "bretonnia", "Bretonnia"


class Chaos(Book):
    """Hordes and Beasts alike. A mark is an item of each model that bears it."""

    id, army, own_lores = "chaos", "Chaos", ("tzeentch", "nurgle", "slaanesh")


class ChaosDwarfs(Book):
    """They have the usual 2 base Dispel dice."""

    id, army = "chaos-dwarfs", "Chaos Dwarfs"


class DogsOfWar(Book):
    id, army = "dogs-of-war", "Dogs of War"


class Empire(Book):
    """A Priest's prayers are the Bound spells of his own rule."""

    id, army = "empire", "The Empire"


class VampireCounts(Book):
    """They repeat no spell: that is 7th edition. A bloodline is an item of each Vampire."""

    id, army, own_lores = "vampire-counts", "Vampire Counts", ("necromancy", "lichemaster")


OTHER = Book()
BOOKS = {
    book.id: book
    for book in (
        Bretonnia(),
        Chaos(),
        ChaosDwarfs(),
        elves.DarkElves(),
        DogsOfWar(),
        dwarfs.FirstDwarfs(),
        dwarfs.SecondDwarfs(),
        Empire(),
        elves.HighElves(),
        lizardmen.Lizardmen(),
        ogres.Ogres(),
        greenskins.Greenskins(),
        skaven.Skaven(),
        tomb_kings.TombKings(),
        VampireCounts(),
        elves.WoodElves(),
        OTHER,
    )
}
OWNERS = {lore: book for book in BOOKS.values() for lore in book.own_lores}


def book_of(army: SixthArmy) -> Book:
    return BOOKS.get(army.book, OTHER)
