"""From `/game start` to the first cast, counting each player's commands, taps and forms. The most allowed is 12."""

from collections import Counter

import pytest

# For each player: a Level 2 and a Level 1, the first with a Dispel Scroll.
LORES = {"old-world": ("battle-magic", "Battle Magic"), "sixth": ("fire", "Lore of Fire")}


@pytest.fixture
def spent(club, monkeypatch):
    spent = Counter()

    def count(player, colour, name):
        act = getattr(player, name)
        monkeypatch.setattr(player, name, lambda *given, **named: spent.update([colour]) or act(*given, **named))

    for name in ("slash", "press", "submit"):
        count(club.red, "red", name)
        count(club.blue, "blue", name)
    return spent


async def by_list(player, edition):
    lore = LORES[edition][1]
    text = f"Seer [135 pts]: Wizard Level 2, {lore}, Dispel Scroll\nAdept [60 pts]: Wizard Level 1, {lore}"
    await player.tap("Confirm", await player.slash("army import", file=("army.txt", text.encode())))


async def by_buttons(player, edition):
    for name, level in (("Seer", "2"), ("Adept", "1")):
        await player.submit(await player.tap("Add Wizard"), name=name, rank=[level], lore=[LORES[edition][0]])
    form = await player.tap("Add an item")
    seer = form.form["components"][0]["component"]["options"][0]["value"]
    assert "Seer has Dispel Scroll" in (await player.submit(form, wizard=[seer], item="dispel scroll")).content


@pytest.mark.parametrize(("muster", "red", "blue"), [(by_list, 6, 4), (by_buttons, 10, 8)])
async def test_two_newcomers_reach_an_old_world_cast(club, dice, spent, muster, red, blue):
    await club.red.slash("game start", opponent=club.blue)
    for player in (club.red, club.blue):
        await muster(player, "old-world")
    dice(*[1, 1, 2, 1, 1] * 2)
    await club.red.tap("Ready, 🔴 Red first")
    await club.blue.tap("Ready, 🔴 Red first")
    await club.red.tap("🔴 Keep all spells")
    await club.blue.tap("🔵 Keep all spells")
    dice(4, 5)
    assert (await club.red.tap("Seer: Fireball")).content.startswith("**Cast** · Fireball on 10.")
    assert spent == {"red": red, "blue": blue}


@pytest.mark.parametrize(("muster", "red", "blue"), [(by_list, 8, 4), (by_buttons, 12, 8)])
async def test_two_newcomers_reach_a_sixth_edition_cast(club, dice, spent, muster, red, blue):
    await club.red.slash("game start", opponent=club.blue, edition="sixth")
    for player in (club.red, club.blue):
        await muster(player, "sixth")
    dice(*[2, 3, 4] * 2)
    await club.red.tap("Ready, 🔴 Red first")
    await club.blue.tap("Ready, 🔴 Red first")
    await club.red.tap("🔴 Keep all spells")
    await club.blue.tap("🔵 Keep all spells")
    await club.red.tap("Begin Magic phase")
    dice(4, 5)
    cast = await club.red.tap("2 dice", await club.red.tap("Seer: Flaming Sword"))
    assert cast.content.startswith("**Cast** · Flaming Sword of Rhuin on 9.")
    assert spent == {"red": red, "blue": blue}
