"""Erasing a player's id."""

from bot.text.cards import Card
from bot.ui.visit import Visit


async def erase(visit: Visit) -> None:
    count = await visit.bot.referee.erase(visit.call.user)
    await visit.send(Card(content=visit.t("privacy-erased", count=count), private=True, in_place=True))
