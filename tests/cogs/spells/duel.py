"""A Level 4 Wizard with the spells that a test needs, against one who may dispel them."""

from tests.cogs import battles

WITHDRAWN = "That roll has been made, or is no longer called for."


async def begin(club, dice, spells, lore="Battle Magic", **options):
    """With no Channelling, so that no one is asked about a failed roll."""
    mage = {"name": "Mage", "level": 4, "lore": lore, "spells": spells}
    return await battles.old_world(club, dice, red=mage, channelling=False, **options)


async def lands(club, dice, spell, faces=(5, 6), **options):
    """Casts it, and returns the card on which Blue has let it through."""
    dice(*faces)
    await club.red.slash("cast", spell=spell, **options)
    return await club.blue.tap("Let it through")


def rolls(card):
    return [label for label in card.labels if label.startswith("🎲")]


def verdict(card):
    return card.content.splitlines()[0]
