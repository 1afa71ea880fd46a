"""`/cast`, and what may follow a roll."""

from typing import get_args

from discord import app_commands
from discord.ext import commands

from bot.rules import actions as do
from bot.ui.descriptions import choices
from bot.ui.options import Modifier, Text, Value, earlier, legal
from bot.ui.serve import serve
from bot.ui.visit import Interaction


class Casting(commands.Cog):
    @app_commands.command()
    @app_commands.autocomplete(
        wizard=legal("wizard", lambda _: do.Cast()),
        spell=legal("spell", lambda typed: do.Cast(typed.wizard)),
        item=legal("item", lambda typed: do.Cast(typed.wizard, typed.spell, item=earlier(typed.item))),
    )
    async def cast(
        self,
        interaction: Interaction,
        wizard: Text | None = None,
        spell: Text | None = None,
        dice: int | None = None,
        value: Value | None = None,
        modifier: Modifier = 0,
        item: Text = "",
        target: Text = "",
        rolled: Text = "",
    ) -> None:
        await serve(interaction, do.Cast(wizard, spell, value, dice, modifier, item, target, rolled=rolled))

    @app_commands.command()
    @app_commands.autocomplete(item=legal("item", lambda _: do.Reroll()))
    async def reroll(self, interaction: Interaction, item: Text = "", rolled: Text = "") -> None:
        await serve(interaction, do.Reroll(item, rolled=rolled))

    @app_commands.command()
    @app_commands.choices(effect=choices("miscast", get_args(do.MiscastEffect)))
    async def miscast(
        self, interaction: Interaction, effect: do.MiscastEffect | None = None, dice: int | None = None
    ) -> None:
        await serve(interaction, do.ApplyMiscast(effect, dice))


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Casting())
