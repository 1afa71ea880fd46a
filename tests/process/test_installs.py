"""A game needs a server install. What needs no game also serves a user install, anywhere."""

from tests.loopback import payloads
from tests.loopback.channel import button, is_private, roll_number, text
from tests.process.record import recorded

ANYWHERE = ("roll", "odds", "help", "privacy")


def reach(discord):
    return {command["name"]: (command["integration_types"], command["contexts"]) for command in discord.commands}


async def test_every_command_says_where_it_works(bot, discord):
    assert {"game", *ANYWHERE} <= set(reach(discord))
    assert reach(discord) == {name: ([0, 1], [0, 1, 2]) if name in ANYWHERE else ([0], [0]) for name in reach(discord)}


async def test_no_command_offers_a_user_install_that_the_host_has_turned_off(process, discord):
    discord.application_info = payloads.APPLICATION_INFO | {"integration_types_config": {"0": {}}}
    await process.start()
    assert reach(discord)["roll"] == ([0], [0, 1, 2])


async def test_a_user_install_rolls_and_helps_but_never_touches_the_channels_game(game):
    card = game.card
    game.changes = {"authorizing_integration_owners": {"1": str(game.red)}}
    rolled = await game.roll()
    assert (is_private(rolled), "part of no game" in rolled["content"]) == (False, True)
    assert "Type `/game start`" in text(await game.slash(game.red, "help"))
    assert "%" in text(await game.slash(game.red, "odds", value=8, level=4))
    for answer in (await game.tap(card, button(card, "cast")), await game.slash(game.red, "game start")):
        assert answer["content"].startswith("A game needs me to be added to this server")

    game.changes = {"authorizing_integration_owners": {"0": payloads.GUILD, "1": str(game.red)}}
    assert roll_number(await game.roll()) == 2
    assert await recorded(game) == [1, 2]


async def test_a_user_install_is_suggested_nothing_from_the_channels_game(game):
    typing = payloads.command("odds", {"wizard": ""})
    typing["options"][0]["focused"] = True
    suggested = await game.answer(await game.send(game.red, payloads.AUTOCOMPLETE, typing))
    assert [choice["value"] for choice in suggested["choices"]] == ["Archmage"]
    game.changes = {"authorizing_integration_owners": {"1": str(game.red)}}
    assert await game.answer(await game.send(game.red, payloads.AUTOCOMPLETE, typing)) == {"choices": []}
