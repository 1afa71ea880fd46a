"""An army comes back as it was brought, whatever the last game did to it."""

import pytest

from tests.cogs import battles

MARK = "Mark of Khorne"


async def held(club):
    return [item.name for item in (await battles.game(club)).army_of(0)[0].items]


async def rematch(club):
    return await club.red.tap("Rematch", await club.red.tap("End the game", await club.red.slash("game end")))


async def take(club, item=MARK):
    await club.red.slash("wizard item", wizard="Knights", item=item, remove=True)


async def give(club, item=MARK):
    await club.red.slash("wizard item", wizard="Knights", item=item)


@pytest.fixture
async def knights(club):
    """Three marks were typed, and mended to two before play."""
    await club.red.slash("game start", opponent=club.blue, edition="sixth")
    await club.red.slash("army set", book="chaos")
    await club.red.slash("wizard add", name="Knights", kind="other")
    await give(club, f"{MARK} x3")
    await take(club)
    await club.red.slash("game begin")


@pytest.mark.parametrize("steps", [[take], [take, take], [take, give], [take, give, take]])
async def test_the_mark_of_a_unit_that_fled_comes_back_once(club, knights, steps):
    for step in steps:
        await step(club)
    await rematch(club)
    assert await held(club) == [MARK, MARK]


async def test_undoing_a_public_removal_gives_the_item_back(club, knights):
    await take(club)
    await give(club, "Dispel Scroll")
    await club.red.slash("undo")
    assert await held(club) == [MARK]
    assert (await club.red.slash("undo")).content.startswith("**Undone**")
    assert await held(club) == [MARK, MARK]
    await rematch(club)
    assert await held(club) == [MARK, MARK]


async def test_a_secret_item_that_is_removed_unused_stays_out(club):
    await club.red.slash("game start", opponent=club.blue, edition="sixth")
    await club.red.slash("wizard add", name="Knights", level=1, lore="Fire", spells="Fire Ball")
    await give(club, "Dispel Scroll")
    await club.red.slash("game begin")
    await take(club, "Dispel Scroll")
    await rematch(club)
    assert await held(club) == []


async def test_models_that_were_added_by_name_alone_come_back_as_no_wizards(club):
    await club.red.slash("game start", opponent=club.blue, edition="sixth")
    for name in ("Tomb King", "Liche Priest 2", "Casket of Souls"):
        await club.red.slash("wizard add", name=name)
    await club.red.slash("army save", name="Khemri")
    card = await club.red.tap("Confirm", await club.red.slash("army load"))
    assert "brings 3 models" in card.content
    assert "Level" not in card.text
    assert "⚠️" not in card.text
    assert [(model.kind, [item.name for item in model.items]) for model in (await battles.game(club)).army_of(0)] == [
        ("other", ["Tomb King"]),
        ("other", ["Liche Priest"]),
        ("other", ["Casket of Souls"]),
    ]


async def test_an_army_that_chose_the_rulebooks_miscast_table_keeps_it(club):
    await club.red.slash("game start", opponent=club.blue, edition="sixth")
    await club.red.slash("wizard add", name="Butcher")
    await club.red.slash("army set", own_miscasts=False)
    await club.red.slash("army save", name="Tribe")
    await rematch(club)
    assert (await battles.game(club)).armies[0].own_miscasts is False
    assert "Common Miscast table" in (await club.red.slash("army load")).embed
