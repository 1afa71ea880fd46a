"""`/dispel`."""

from discord import app_commands
from discord.ext import commands

from bot.rules import actions as do
from bot.ui.options import Modifier, Text, dispeller, earlier, legal
from bot.ui.serve import serve
from bot.ui.visit import Interaction


class Dispelling(commands.Cog):
    @app_commands.command()
    @app_commands.autocomplete(
        wizard=legal("wizard", lambda typed: do.Dispel(typed.spell)),
        spell=legal("spell", lambda _: do.Dispel()),
        item=legal("item", lambda typed: do.Dispel(typed.spell, typed.wizard, item=earlier(typed.item))),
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
