"""Answering one interaction, within Discord's three seconds whatever else is slow."""

import asyncio
import logging
from collections.abc import Awaitable
from typing import Any

import aiohttp
import discord

from bot.ui import shortcuts

log = logging.getLogger(__name__)

PATIENCE = 1.8  # Seconds until an unanswered interaction is deferred.
LONGEST_WAIT = 10.0  # Seconds for one request, retries and all: the channel's other actions wait on it.
_LONGEST_UPLOAD = 120.0
TROUBLE = (discord.HTTPException, aiohttp.ClientError, OSError)  # A timeout is an OSError.
_ALREADY_ANSWERED = 40060
_MALFORMED = 50035


class Undelivered(Exception):
    """Discord did not take a message."""


class Reply:
    def __init__(self, interaction: discord.Interaction[Any], posted_below: str) -> None:
        self._interaction = interaction
        self._posted_below = posted_below
        self._timer = asyncio.get_running_loop().call_later(PATIENCE, self._defer)
        self._deferring: asyncio.Task[None] | None = None
        self._answered = False
        self._thinking = False

    async def send(self, message: dict[str, Any], *, private: bool, in_place: bool = False) -> None:
        """A public message that the interaction can no longer carry is posted to the channel instead."""
        await self._stop_timer()
        longest = _LONGEST_UPLOAD if "file" in message else LONGEST_WAIT
        try:
            async with asyncio.timeout(longest):
                await self._respond(message, private=private, in_place=in_place)
        except TROUBLE as trouble:
            if isinstance(trouble, discord.HTTPException) and trouble.code == _MALFORMED:
                raise  # Our fault, which no second try would mend.
            channel = self._interaction.channel
            if private or not isinstance(channel, discord.abc.Messageable):
                raise Undelivered(_why(trouble)) from trouble
            log.warning("Channel %s: the interaction failed (%s); posting to the channel", channel.id, _why(trouble))
            if file := message.get("file"):
                file.reset()
            try:
                async with asyncio.timeout(longest):
                    await channel.send(**message)
            except TROUBLE as second:
                raise Undelivered(_why(second)) from second

    async def ask(self, modal: discord.ui.Modal) -> bool:
        """A form must be the first response. Says whether it still could be."""
        await self._stop_timer()
        if self._deferring:
            return False
        try:
            async with asyncio.timeout(LONGEST_WAIT):
                await self._first(self._interaction.response.send_modal(modal))
        except TROUBLE as trouble:
            raise Undelivered(_why(trouble)) from trouble
        return True

    def close(self) -> None:
        self._timer.cancel()

    async def _respond(self, message: dict[str, Any], *, private: bool, in_place: bool) -> None:
        interaction = self._interaction
        if not self._answered:
            if in_place and interaction.message and interaction.message.flags.ephemeral and "file" not in message:
                cleared: dict[str, Any] = {"embed": None, "view": None}
                await self._first(interaction.response.edit_message(**cleared | message))
            else:
                await self._first(shortcuts.send_message(interaction, message, private=private))
            return
        if self._thinking and not private:
            # The first follow-up would take the place of the private "thinking…", and be private too.
            await interaction.edit_original_response(content=self._posted_below)
        self._thinking = False
        await interaction.followup.send(**message, ephemeral=private)

    async def _first(self, response: Awaitable[object]) -> None:
        """There is one first response. If it fails it may yet have landed, so all that follows is a follow-up."""
        self._answered = True
        try:
            await response
        except discord.HTTPException as error:
            # discord.py tries again after a 500, and this says that the first try went through.
            if error.code != _ALREADY_ANSWERED:
                self._answered = error.code != _MALFORMED
                raise

    def _defer(self) -> None:
        self._deferring = asyncio.create_task(self._acknowledge())

    async def _acknowledge(self) -> None:
        """Privately, since it is not yet known whether the answer is a secret."""
        self._thinking = self._interaction.type is discord.InteractionType.application_command
        try:
            async with asyncio.timeout(LONGEST_WAIT):
                await self._first(self._interaction.response.defer(ephemeral=True))
        except TROUBLE as trouble:
            log.warning("Channel %s: could not defer (%s)", self._interaction.channel_id, _why(trouble))

    async def _stop_timer(self) -> None:
        """Once the timer is cancelled and any deferral has landed, the two cannot race to be the first response."""
        self._timer.cancel()
        if self._deferring:
            await self._deferring


def _why(trouble: Exception) -> str:
    """For the log. aiohttp's own words can quote the URL, which holds the interaction's token."""
    return str(trouble) if isinstance(trouble, discord.HTTPException) else type(trouble).__name__
