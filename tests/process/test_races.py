import asyncio
import resource

from tests.loopback import faults
from tests.loopback.channel import Channel, button, is_private, roll_number
from tests.loopback.process import until
from tests.process.record import recorded


async def answers(game, exchanges):
    return await asyncio.gather(*map(game.answer, exchanges))


async def test_four_taps_at_once_on_one_button_make_one_result(game):
    answered = await answers(game, [await game.send_cast() for _ in range(4)])
    assert sorted(map(is_private, answered)) == [False, True, True, True]

    rolled = await game.slash(game.red, "roll", dice="8d6 2+")
    answered = await answers(game, [await game.send_tap(rolled, button(rolled, "roll")) for _ in range(4)])
    assert sorted(map(is_private, answered)) == [False, True, True, True]
    assert await recorded(game) == game.rolls_shown == [1, 2, 3, 4]


async def test_both_players_acting_at_once_get_one_result_each(game):
    rolls = [await game.send_slash(player, "roll", dice="3d6") for player in (game.red, game.blue)]
    assert sorted(map(roll_number, await answers(game, rolls))) == [2, 3]
    assert await recorded(game) == game.rolls_shown == [1, 2, 3]


async def test_two_games_started_at_once_in_a_channel_make_one(bot, discord):
    game = Channel(discord)
    starts = [await game.send_slash(player, "game start") for player in (game.red, game.blue)]
    assert sorted(map(is_private, await answers(game, starts))) == [False, True]


async def test_an_interaction_delivered_twice_is_answered_once(game, discord):
    before = len(discord.posts[game.id])
    for exchange in (await game.send_cast(), await game.send_slash(game.red, "roll", dice="d6")):
        await discord.gateway.dispatch("INTERACTION_CREATE", exchange.payload)
        await game.answer(exchange)
        await discord.gateway.dispatch("INTERACTION_CREATE", exchange.payload)
    assert await recorded(game) == game.rolls_shown == [1, 2, 3]
    assert len(discord.posts[game.id]) == before + 3


async def test_past_fifty_waiting_a_flood_is_refused_and_other_games_play_on(game, discord):
    other, held = await Channel(discord).set_up(), faults.Held()
    game.fail("callback", held)
    first = await game.send_cast()
    await held.reached.wait()
    flood = [await game.send_slash(game.red, "roll", dice="d6") for _ in range(150)]

    for refusal in await answers(game, flood[50:]):
        assert is_private(refusal)
        assert refusal["content"].startswith("Too many actions are waiting")
    assert roll_number(await other.cast()) == 2
    assert not any(exchange.answer.done() for exchange in flood[:50])

    held.released.set()
    await until(lambda: all(exchange.answer.done() for exchange in (first, *flood)))
    assert await recorded(game) == game.rolls_shown == list(range(1, 53))


async def test_a_burst_needs_no_more_open_files_than_a_host_allows(bot, discord):
    resource.prlimit(bot.child.pid, resource.RLIMIT_NOFILE, (300, 300))
    answered = await asyncio.gather(*(Channel(discord).roll() for _ in range(500)))
    assert not any(map(is_private, answered))
    assert "WARNING" not in bot.log
