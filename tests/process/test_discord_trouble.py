import pytest

from tests.loopback import faults
from tests.loopback.channel import Channel, is_private, roll_number
from tests.loopback.process import until
from tests.process.record import query, recorded


@pytest.mark.parametrize(
    "fault",
    [faults.rate_limited, faults.failing(500), faults.done_but_failing, faults.UNKNOWN_INTERACTION],
    ids=["429", "500", "500 after posting", "unknown interaction"],
)
async def test_a_roll_that_discord_mishandles_is_still_shown_once(game, fault):
    game.fail("callback", fault)
    await game.send_cast()
    assert await recorded(game) == game.rolls_shown == [1, 2]


@pytest.mark.parametrize(
    "trouble",
    [[faults.rate_limited] * 3, [faults.failing(502)] * 2, [faults.connection_reset]],
    ids=["429s", "502s", "reset"],
)
async def test_trouble_that_may_pass_is_tried_again_as_the_response_itself(game, trouble):
    game.fail("callback", *trouble)
    assert roll_number(await game.cast()) == 2
    assert game.last.shows_options
    assert await recorded(game) == game.rolls_shown == [1, 2]


async def test_a_response_that_never_returns_does_not_stop_the_game(game):
    game.fail("callback", faults.Held())
    await game.send_cast()
    assert await recorded(game) == game.rolls_shown == [1, 2]


async def test_a_roll_that_could_not_be_posted_at_all_answers_the_next_tap(bot, game, discord):
    game.fail("callback", faults.UNKNOWN_INTERACTION)
    game.fail("channel", faults.MISSING_ACCESS)
    await game.send_cast()
    late = await game.cast()
    assert roll_number(late) == 2
    assert "saved earlier" in late["content"]
    await until(lambda: is_private(discord.posts[game.id][-1]))
    assert discord.posts[game.id][-1]["content"].startswith("An earlier result had not been shown")
    assert await recorded(game) == game.rolls_shown == [1, 2]


@pytest.mark.parametrize("trouble", [[], [faults.done_but_failing]], ids=["plainly", "through a 500"])
async def test_an_action_behind_a_slow_answer_is_deferred_and_then_shown_in_order(game, trouble):
    held = faults.Held()
    game.fail("callback", held, *trouble)
    await game.send_cast()
    await held.reached.wait()
    waiting = await game.send_slash(game.blue, "roll", dice="d6")
    await until(lambda: waiting.deferred)
    held.released.set()
    answer = await game.answer(waiting)
    assert (roll_number(answer), is_private(answer)) == (3, False)
    assert await recorded(game) == game.rolls_shown == [1, 2, 3]


async def test_a_tap_made_while_the_gateway_is_down_is_played_on_resuming(game, discord):
    discord.gateway.drop()
    assert roll_number(await game.cast()) == 2
    assert (discord.gateway.resumes, len(discord.gateway.identified)) == (1, 1)
    assert await recorded(game) == game.rolls_shown == [1, 2]


async def test_buttons_outlive_a_session_that_cannot_be_resumed(game, discord):
    await discord.gateway.invalidate()
    await until(lambda: len(discord.gateway.identified) == 2)
    assert roll_number(await game.cast()) == 2


async def test_deleting_a_thread_or_a_channel_closes_the_games_in_it(bot, game, discord):
    parent = Channel(discord)
    inside, alone = Channel(discord, parent), Channel(discord, game)
    await discord.gateway.dispatch("CHANNEL_CREATE", parent.payload)
    for thread in (inside, alone):
        await discord.gateway.dispatch("THREAD_CREATE", thread.payload)
    for channel in (parent, inside, alone):
        await channel.set_up()

    await discord.gateway.dispatch("THREAD_DELETE", alone.payload)
    await discord.gateway.dispatch("CHANNEL_DELETE", parent.payload)
    await until(lambda: bot.log.count("Closed the game") == 3)
    assert query(bot.database, "SELECT channel FROM games WHERE ended_at IS NULL") == [(game.id,)]
    assert roll_number(await game.cast()) == 2
