"""`/dispel`."""

from discord import app_commands
from discord.ext import commands

from bot.rules.model import actions as do
from bot.ui.serve import serve
from bot.ui.slash import autocomplete as suggest
from bot.ui.slash.options import Modifier, Text, dispeller
from bot.ui.visit import Interaction


class Dispelling(commands.Cog):
    @app_commands.command()
    @app_commands.autocomplete(
        wizard=suggest.from_picker("wizard", lambda typed: do.Dispel(typed.spell)),
        spell=suggest.from_picker("spell", lambda _: do.Dispel()),
        item=suggest.among(
            suggest.declarable,
            lambda typed, name: do.Dispel(typed.spell, typed.wizard, item=suggest.with_last(typed.item, name)),
            several=True,
        ),
    )
    async def dispel(
        self,
        interaction: Interaction,
        wizard: Text | None = None,
        spell: Text | None = None,
        dice: int | None = None,
        channel: bool | None = None,
        resistance: app_commands.Range[int, 0, 9] | None = None,
        modifier: Modifier = 0,
        item: Text = "",
        rolled: Text = "",
    ) -> None:
        await serve(
            interaction, do.Dispel(spell, dispeller(wizard), channel, resistance, dice, modifier, item, rolled=rolled)
        )


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Dispelling())
