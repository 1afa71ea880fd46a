"""What a tap leaves for the garbage collector takes memory until its next run, and makes that run longer."""

import gc

import discord
import pytest

from bot.ui.visit import Visit
from tests.cogs import battles


@pytest.fixture
def garbage():
    """Gives what has become unreachable, and was not freed at once, since it was last asked."""

    def found():
        gc.garbage.clear()
        gc.collect()
        return list(gc.garbage)

    gc.collect()
    gc.disable()
    gc.set_debug(gc.DEBUG_SAVEALL)
    yield found
    gc.set_debug(0)
    gc.garbage.clear()
    gc.enable()


async def test_a_tap_is_freed_as_soon_as_it_is_answered(club, dice, garbage):
    await battles.old_world(club, dice, channelling=False, red_items="Earthing Rod")
    before = {id(each): each for each in garbage()}
    dice(1, 1, 3, 4)
    await club.red.tap("Fireball")  # A miscast, which a private word about the secret item follows.
    left = [each for each in garbage() if id(each) not in before]
    assert [each for each in left if isinstance(each, discord.Interaction | Visit)] == []
