"""`/help` and `/privacy`."""

from typing import get_args

from discord import app_commands
from discord.ext import commands

from bot.text.intents import Help, Privacy, Topic
from bot.ui.registration import anywhere
from bot.ui.serve import serve
from bot.ui.slash.descriptions import choices
from bot.ui.visit import Interaction


class Guide(commands.Cog):
    @app_commands.command(name="help")
    @app_commands.choices(topic=choices("help", get_args(Topic)))
    @anywhere
    async def help_page(self, interaction: Interaction, topic: Topic = "now") -> None:
        await serve(interaction, Help(topic))

    @app_commands.command()
    @anywhere
    async def privacy(self, interaction: Interaction) -> None:
        await serve(interaction, Privacy())


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Guide())
