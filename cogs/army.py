"""`/army`: a whole army at once."""

import asyncio
from functools import cached_property

import discord
from discord import app_commands
from discord.ext import commands

from bot.army_lists import MOST_BYTES
from bot.rules.model.refusal import Refusal
from bot.rules.sixth.actions import SetArmy
from bot.text.cards import Tap
from bot.text.intents import ReadList, Show
from bot.ui.importing import Line
from bot.ui.reply import TROUBLE
from bot.ui.serve import carry_out, serve
from bot.ui.slash.options import ARMY_CHOICES, side_of
from bot.ui.visit import Interaction, visiting

_LONGEST_DOWNLOAD = 20.0  # Seconds. Other players' files wait behind it.


class Army(commands.GroupCog, group_name="army"):
    @cached_property
    def _imports(self) -> Line:
        return Line()

    @app_commands.command(name="import")
    @app_commands.choices(army=ARMY_CHOICES)
    async def import_list(
        self, interaction: Interaction, file: discord.Attachment | None = None, army: str | None = None
    ) -> None:
        async with visiting(interaction) as visit:
            if file is None:
                await carry_out(visit, Tap(ReadList(b""), side_of(army), form=True))
            else:
                async with self._imports.turn(visit.call.user):
                    await carry_out(visit, Tap(ReadList(await _download(file)), side_of(army)))

    @app_commands.command(name="set")
    @app_commands.choices(army=ARMY_CHOICES)
    async def set_army(
        self,
        interaction: Interaction,
        dwarfs: bool | None = None,
        own_miscasts: bool | None = None,
        army: str | None = None,
    ) -> None:
        await serve(interaction, SetArmy(dwarfs, own_miscasts), side_of(army))

    @app_commands.command()
    async def show(self, interaction: Interaction) -> None:
        await serve(interaction, Show("items"))


async def _download(file: discord.Attachment) -> bytes:
    if file.size > MOST_BYTES:
        raise Refusal("list-too-big", most=MOST_BYTES >> 20)
    try:
        async with asyncio.timeout(_LONGEST_DOWNLOAD):
            return await file.read()
    except TROUBLE:
        raise Refusal("download-failed") from None


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Army())
