"""`/channel`: The Old World's Channelling dice. A Channelled Dispel is `/dispel channel`."""

from discord import app_commands
from discord.ext import commands

from bot.rules import actions as do
from bot.ui import autocomplete as suggest
from bot.ui.options import Text
from bot.ui.serve import serve
from bot.ui.visit import Interaction


class Channelling(commands.GroupCog, group_name="channel"):
    @app_commands.command()
    @app_commands.autocomplete(wizard=suggest.from_picker("wizard", lambda _: do.ChannelPool()))
    async def pool(self, interaction: Interaction, wizard: Text | None = None, rolled: Text = "") -> None:
        await serve(interaction, do.ChannelPool(wizard, rolled=rolled))

    @app_commands.command()
    @app_commands.autocomplete(
        wizard=suggest.from_picker("wizard", lambda _: do.ChannelSpell()),
        spell=suggest.from_picker("spell", lambda typed: do.ChannelSpell(typed.wizard)),
    )
    async def spell(
        self, interaction: Interaction, wizard: Text | None = None, spell: Text | None = None, rolled: Text = ""
    ) -> None:
        await serve(interaction, do.ChannelSpell(wizard, spell, rolled=rolled))

    @app_commands.command(name="range")
    @app_commands.autocomplete(
        wizard=suggest.from_picker("wizard", lambda _: do.Magnify()),
        spell=suggest.among(suggest.spells, lambda typed, name: do.Magnify(typed.wizard, name)),
    )
    async def magnify(
        self, interaction: Interaction, wizard: Text | None = None, spell: Text | None = None, rolled: Text = ""
    ) -> None:
        await serve(interaction, do.Magnify(wizard, spell, rolled=rolled))

    @app_commands.command()
    async def luck(self, interaction: Interaction, rolled: Text = "") -> None:
        await serve(interaction, do.Luck(rolled=rolled))


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Channelling())
