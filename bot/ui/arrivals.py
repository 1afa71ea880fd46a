"""Tells a live interaction from one that is dead on arrival, as those replayed after a gap in the gateway are.

The player saw it fail, and has probably asked again, so to act on it would be to act twice.
"""

import asyncio
import logging
import time
from email.utils import parsedate_to_datetime
from math import inf
from typing import Any

import aiohttp
import discord
from discord.http import Route

from bot.ui.reply import LONGEST_WAIT, TROUBLE

log = logging.getLogger(__name__)

_DEADLINE = 3.0  # Seconds that Discord waits for a first response.
_DOUBTFUL = 2.0  # An age is never known to include the journeys there and back.


class Arrivals:
    """Learns Discord's clock from the times in its ids, because the host's own may be wrong by any amount."""

    def __init__(self) -> None:
        # Discord's clock less the monotonic one. Each time that Discord gives is in its past, so the most is the best.
        self._offset = -inf

    async def ask_the_time(self) -> None:
        """So that the very first interaction has something to be held against. It is no matter if this fails."""
        try:
            async with (
                asyncio.timeout(_DEADLINE),
                aiohttp.ClientSession() as session,
                session.get(Route("GET", "/gateway").url) as response,
            ):
                self._age_of(parsedate_to_datetime(response.headers.get("Date", "")).timestamp())
        except (*TROUBLE, ValueError) as trouble:
            log.debug("Could not ask Discord the time: %r", trouble)

    async def is_alive(self, interaction: discord.Interaction[Any]) -> bool:
        """One that looks old is deferred at once, so that Discord decides, and no slip of a clock drops a live one."""
        sent = ((interaction.id >> 22) + discord.utils.DISCORD_EPOCH) / 1000
        age = self._age_of(sent)
        if age < _DOUBTFUL:
            return True
        if interaction.type is discord.InteractionType.autocomplete:  # This cannot be deferred, and changes nothing.
            return age < _DEADLINE
        try:
            async with asyncio.timeout(LONGEST_WAIT):
                await interaction.response.defer(ephemeral=True)
        except TROUBLE:
            log.info("Channel %s: dropped an interaction that arrived %.0f seconds old", interaction.channel_id, age)
            return False
        # The clocks may have drifted apart, so what was learnt before is forgotten.
        self._offset = sent - time.monotonic()
        return True

    def _age_of(self, moment: float) -> float:
        offset = moment - time.monotonic()
        self._offset = max(self._offset, offset)
        return self._offset - offset
