"""Blue, as it answers someone who plays the demo alone."""

import pytest

from bot.demo import autoplay, opponent, tactics
from bot.rules.editions import EDITIONS
from bot.rules.model.actions import Ready
from tests.cogs import battles


async def let_blue_play(club):
    """Returns how many moves it made."""
    for moves in range(100):
        if not await opponent.answer(club):
            return moves
    raise AssertionError("Blue never stops")


async def game(club):
    return (await autoplay.table_of(club)).game


@pytest.mark.parametrize("edition", EDITIONS)
async def test_blue_answers_each_cast_and_plays_its_own_turn_but_never_reds(club, seeded_dice, edition):
    await autoplay.set_up(club, edition, "en")
    await autoplay.play_up_to_a_cast(club)
    for side in (0, 1):
        army = (await game(club)).army_of(side)
        assert (len(army), sum(len(wizard.spells) for wizard in army) >= 12) == (4, True)
        assert any(wizard.items for wizard in army)
    assert await let_blue_play(club) == 0
    blues_rolls = set()
    while (await game(club)).round < 3:
        assert tactics.awaited(await autoplay.table_of(club)) == 0
        await autoplay.move(club)
        await let_blue_play(club)
        blues_rolls |= {roll.kind for roll in (await game(club)).rolls(1)}
    assert blues_rolls == {"cast", "dispel"}


async def test_blue_agrees_to_an_undo(club, dice):
    await battles.old_world(club, dice)
    dice(4, 5)
    await club.red.tap("Fireball")
    await club.red.slash("undo")
    assert await let_blue_play(club) == 1
    assert (await game(club)).castings == []


async def test_blue_finds_its_question_behind_a_free_roll(club, dice):
    await battles.old_world(club, dice)
    dice(4, 4, 3)
    await club.red.tap("Fireball")
    await club.red.slash("roll", dice="1d6")
    dice(6, 5, 5)
    assert await opponent.answer(club)
    assert club.newest.content.startswith("**Dispelled**")


@pytest.mark.parametrize(("faces", "reads_it"), [((2, 3), False), ((6, 5), True)])
async def test_blue_keeps_its_scroll_for_a_spell_that_dice_are_unlikely_to_stop(club, dice, faces, reads_it):
    await battles.sixth(club, blue_items="Dispel Scroll")
    dice(*faces)
    await club.red.slash("cast", spell="Fire Ball", dice=2)
    dice(*(() if reads_it else (4, 4)))
    assert await opponent.answer(club)
    assert club.newest.content.startswith("**Dispelled**")
    assert ("Dispel Scroll" in club.newest.text) == reads_it


async def test_blue_joins_a_new_game_brings_an_army_and_is_ready_when_red_is(club, seeded_dice):
    await club.red.slash("game start")
    await let_blue_play(club)
    assert len((await game(club)).army_of(1)) == 4
    added = await club.red.slash("wizard add", name="Mage", level=2, lore="Illusion")
    assert await let_blue_play(club) == 0
    ready = next(choice for choice in await tactics.choices(club, added) if choice.tap.intent == Ready(1))
    await autoplay.make(club, club.red, ready)
    await let_blue_play(club)
    assert (await game(club)).first == 1
    assert [prompt.side for prompt in (await game(club)).spell_prompts] == [0]
