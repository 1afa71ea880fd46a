"""The direct send says to Discord what discord.py would have said."""

from types import SimpleNamespace

import discord
import pytest
from discord.webhook.async_ import async_context, interaction_message_response_params

from bot.text.cards import Button, Card, Menu, Tap
from bot.text.intents import Help
from bot.ui import shortcuts
from bot.ui.messages import messages
from bot.ui.taps import Ids

ROWS = [[Button("Help", Tap(Help()))], Menu("Cast…", [Button("Fireball", Tap(Help(), 1), hint="8+")])]
CARDS = {
    "bare": Card(content="Cast!"),
    "whole": Card(content="<@7> Cast!", lines=["[4] [5]"], footer="Roll 2", tone="good", rows=ROWS, pings=[7]),
    "private": Card(content="Which spell?", rows=ROWS, private=True),
}


@pytest.mark.parametrize("card", CARDS.values(), ids=CARDS)
async def test_the_response_is_the_one_that_discord_py_would_make(card):
    requests = []

    async def request(route, session, *, payload, multipart, files):
        assert not multipart
        assert not files
        requests.append((route.method, route.url.removeprefix(route.BASE), payload))

    async_context.set(SimpleNamespace(request=request))
    [message] = messages(card, Ids(1), embeds=True)
    await shortcuts.send_message(SimpleNamespace(id=5, token="abc", _session=None), message, private=card.private)

    usual = interaction_message_response_params(type=4, flags=discord.MessageFlags(ephemeral=card.private), **message)
    assert usual.payload["data"]["tts"] is False
    assert requests == [("POST", "/interactions/5/abc/callback", usual.payload)]
