"""Games set up through the real cogs, ready for Red's first turn."""

import re

ARCHMAGE = {"name": "Archmage", "level": 4, "lore": "Battle Magic"}
ARCHMAGE["spells"] = "Fireball, Pillar of Fire, Curse of Arrow Attraction, Hammerhand"
WEIRDNOB = {"name": "Weirdnob", "level": 3, "lore": "Waaagh! Magic"}
WEIRDNOB["spells"] = "Vindictive Glare, Fist of Gork, Evil Sun"
LORD = {"name": "Lord", "level": 4, "lore": "Fire", "spells": "Fire Ball, Flaming Sword, Fiery Blast, Wall of Fire"}
NECROMANCER = {"name": "Necromancer", "level": 2, "lore": "Necromancy", "spells": "Invocation, Gaze of Nagash"}


async def set_up(club, red, blue, red_items="", blue_items="", **options):
    await club.red.slash("game start", opponent=club.blue, **options)
    for player, wizard, items in ((club.red, red, red_items), (club.blue, blue, blue_items)):
        assert not (await player.slash("wizard add", **wizard)).private
        if items:
            await player.slash("wizard item", wizard=wizard["name"], item=items)


async def old_world(club, dice, red=ARCHMAGE, blue=WEIRDNOB, **options):
    """With Channelling, the Archmage has 5 dice and the Weirdnob 3."""
    await set_up(club, red, blue, **options)
    if options.get("channelling", True):
        dice(3, 4, 1, 3)
    return await club.red.slash("game begin")


async def sixth(club, red=LORD, blue=NECROMANCER, **options):
    """Red's phase is begun: 6 Power dice against 3 Dispel dice."""
    await set_up(club, red, blue, edition="sixth", **options)
    await club.red.slash("game begin")
    return await club.red.tap("Begin Magic phase")


async def game(club):
    return (await club.bot.referee.peek(club.channel.id)).game


def said(card):
    """A card's plain text, up to where it says who plays on."""
    return re.sub(r"( <@\d+>)+, your move\.$", "", card.content)


async def items(player):
    return await player.tap("Items…", await player.tap("More…"))
