"""The house rule `targets`."""

from tests.cogs import battles


async def turn_on(club):
    await club.red.slash("game rules", targets=True)
    return await club.blue.tap("Agree")


async def at_a_new_target(club, spell, target):
    form = await club.red.tap("New target", await club.red.tap(spell))
    return await club.red.submit(form, target=target)


async def test_the_old_world_asks_for_a_target_and_takes_off_the_resistance_last_claimed_for_it(club, dice):
    await battles.old_world(club, dice)
    assert "Fireball · 73%…" in (await turn_on(club)).labels
    dice(4, 5)
    await at_a_new_target(club, "Fireball", "Boar *Boyz*")
    await club.blue.tap("−2", await club.blue.tap("Resist…"))
    await club.blue.tap("Let it through")

    picker = await club.red.tap("Curse of Arrow Attraction")
    assert picker.labels == ["at Boar *Boyz* · 59%", "Name no target · 84%", "New target…"]
    dice(4, 5)
    card = await club.red.tap("Boar", picker)
    assert "at Boar \\*Boyz\\*" in card.embed
    assert "[4] [5] + 2 Level − 2 Magic Resistance = **9**, against 7+" in card.embed
    lifted = await club.blue.tap("No resistance", await club.blue.tap("Resist…"))
    assert lifted.content.startswith("**Cast** · Curse of Arrow Attraction on 11.")
    assert (await battles.game(club)).armies[0].targets == (("Boar *Boyz*", 0),)


async def test_a_vortex_asks_for_none_and_naming_none_stays_open(club, dice):
    await battles.old_world(club, dice)
    await turn_on(club)
    dice(4, 5, 4, 5)
    assert not (await club.red.tap("Pillar of Fire")).private
    await club.blue.tap("Let it through")
    card = await club.red.tap("Name no target", await club.red.slash("cast", spell="Fireball"))
    assert card.embed.splitlines()[0] == "Archmage (Level 4) casts Fireball"


async def test_sixth_gives_the_free_dice_last_claimed_for_the_target_until_none_is(club, dice):
    await battles.sixth(club)
    await turn_on(club)
    dice(3, 4, 1, 2)
    await club.red.tap("2 dice", await at_a_new_target(club, "Fire Ball", "Black Knights"))
    await club.blue.slash("dispel", dice=0, resistance=2)
    dice(4, 5)
    await club.red.slash("cast", spell="Fiery Blast", dice=2, target=" black  knights")
    assert next(club.newest.controls())[0]["description"] == "Magic Resistance (2), as last claimed · needs 9"
    assert (await club.blue.tap("Resist…")).labels[0].startswith("No resistance")
    dice(3, 3, 3)
    card = await club.blue.tap("1 die")
    assert card.content.startswith("**Dispelled** · Fiery Blast: 9 against 9.")
    assert "Magic Resistance" in card.embed


async def test_without_the_rule_no_resistance_is_assumed(club, dice):
    await battles.old_world(club, dice)
    dice(4, 5, 4, 5)
    await club.red.slash("cast", spell="Fireball", target="Boar Boyz")
    await club.blue.tap("−2", await club.blue.tap("Resist…"))
    await club.blue.tap("Let it through")
    card = await club.red.slash("cast", spell="Pillar of Fire", target="Boar Boyz")
    assert card.content.startswith("**Cast** · Pillar of Fire on 11.")
