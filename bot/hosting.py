"""Runs the bot until it is told to stop."""

import asyncio
import logging
import signal

import aiohttp
import discord

from bot.config import BadSetting, Settings
from bot.referee.referee import Referee
from bot.store.store import Store
from bot.ui.client import Aethyr

log = logging.getLogger(__name__)

_GRACE = 3.0  # Seconds for the actions in flight, and then...
_GOODBYE = 1.0  # ...for the gateway, so that the whole stop takes under five.


class Unreachable(Exception):
    """Discord did not answer at start-up."""


async def run(settings: Settings) -> None:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for signal_number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(signal_number, lambda *_: loop.call_soon_threadsafe(stop.set))

    async with Store.open(settings.database) as store:
        bot = Aethyr(settings, Referee(store))
        running, stopped = asyncio.create_task(_connect(bot)), asyncio.create_task(stop.wait())
        await asyncio.wait((running, stopped), return_when=asyncio.FIRST_COMPLETED)
        log.info("Stopping")
        await bot.finish_work(_GRACE)
        failed = running.done()
        await asyncio.wait([asyncio.create_task(bot.close())], timeout=_GOODBYE)
        stopped.cancel()
        if failed:
            running.result()
        running.cancel()


async def _connect(bot: Aethyr) -> None:
    token = bot.settings.token
    if not (token.isascii() and token.isprintable()):
        raise BadSetting("DISCORD_TOKEN holds characters that no token has. Copy it again from the Bot page.")
    try:
        await bot.start(token)
    except discord.LoginFailure:
        raise BadSetting("Discord rejected DISCORD_TOKEN. Reset the token on your application's Bot page.") from None
    except (aiohttp.ClientError, OSError, discord.HTTPException, discord.GatewayNotFound) as error:
        raise Unreachable(f"Could not start on Discord: {error}") from None
