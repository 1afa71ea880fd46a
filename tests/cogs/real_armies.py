"""Armies of the size that people field: four Wizards a side, a dozen spells, and the army book's items."""

from bot.demo import autoplay

OLD_WORLD = (
    [
        ("Archmage Elarion", 4, "Battle Magic", "Fireball, Pillar of Fire, Curse of Arrow Attraction, Hammerhand"),
        ("Mage of Saphery", 3, "High Magic", ""),
        ("Loremaster Caradel", 2, "Illusion", ""),
        ("Dragon Mage", 2, "Elementalism", ""),
    ],
    [
        ("Weirdnob Gorbag", 4, "Waaagh! Magic", ""),
        ("Goblin Oddnob", 3, "Illusion", ""),
        ("Night Goblin Oddgit", 2, "Waaagh! Magic", ""),
        ("Troll Hag", 2, "Troll Magic", ""),
    ],
)
SIXTH = (
    [
        ("Wizard Lord Anselm", 4, "Fire", "Fire Ball, Flaming Sword, Fiery Blast, Wall of Fire"),
        ("Celestial Wizard", 2, "Heavens", ""),
        ("Amethyst Wizard", 2, "Death", ""),
        ("Gold Wizard", 2, "Metal", ""),
    ],
    [
        ("Master Necromancer", 4, "Necromancy", ""),
        ("Vampire Count", 2, "Necromancy", ""),
        ("Necromancer Ulm", 2, "Death", ""),
        ("Necromancer Grau", 2, "Necromancy", ""),
    ],
)
ARMIES = {"old-world": OLD_WORLD, "sixth": SIXTH}
ITEMS = {
    "old-world": ("Dispel Scroll", "Power Scroll", "Ruby Ring of Ruin", "Wand of Jet"),
    "sixth": ("Dispel Scroll", "Power Stone", "Doomfire Ring", "Dispel Scroll"),
}


async def set_up(club, edition, language="en"):
    """Needs `seeded_dice`, as most spells are rolled."""
    await club.red.slash("game start", opponent=club.blue, edition=edition, language=language)
    for player, army in zip((club.red, club.blue), ARMIES[edition], strict=True):
        for (name, level, lore, spells), item in zip(army, ITEMS[edition], strict=True):
            chosen = {"spells": spells} if spells else {}
            added = await player.slash("wizard add", name=name, level=level, lore=lore, **chosen)
            assert not added.private, added.content
            await player.slash("wizard item", wizard=name, item=item)
    await club.red.slash("game begin")
    while not (await club.bot.referee.peek(club.channel.id)).game.turn:
        await autoplay.move(club)
