"""`/army`: a whole army at once."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.army_lists import MOST_BYTES
from bot.rules import actions as do
from bot.rules.refusal import Refusal
from bot.text.cards import Tap
from bot.text.intents import ReadList, Show
from bot.ui.options import ARMY_CHOICES, side_of
from bot.ui.reply import TROUBLE
from bot.ui.serve import carry_out, serve
from bot.ui.visit import Interaction, visiting


class Army(commands.GroupCog, group_name="army"):
    @app_commands.command(name="import")
    @app_commands.choices(army=ARMY_CHOICES)
    async def import_list(
        self, interaction: Interaction, file: discord.Attachment | None = None, army: str | None = None
    ) -> None:
        async with visiting(interaction) as visit:
            data = await _download(file) if file else b""
            await carry_out(visit, Tap(ReadList(data), side_of(army), form=file is None))

    @app_commands.command(name="set")
    @app_commands.choices(army=ARMY_CHOICES)
    async def set_army(
        self,
        interaction: Interaction,
        dwarfs: bool | None = None,
        own_miscasts: bool | None = None,
        army: str | None = None,
    ) -> None:
        await serve(interaction, do.SetArmy(dwarfs, own_miscasts), side_of(army))

    @app_commands.command()
    async def show(self, interaction: Interaction) -> None:
        await serve(interaction, Show("items"))


async def _download(file: discord.Attachment) -> bytes:
    if file.size > MOST_BYTES:
        raise Refusal("list-too-big", most=MOST_BYTES >> 20)
    try:
        return await file.read()
    except TROUBLE:
        raise Refusal("download-failed") from None


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Army())
