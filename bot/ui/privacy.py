"""Erasing a player's id, and telling the games that they leave."""

import asyncio
import logging
from functools import partial

from bot.referee.table import Table
from bot.text.cards import Card
from bot.text.results import saved_rows
from bot.text.wording.words import words
from bot.ui import messages
from bot.ui.reply import LONGEST_WAIT, TROUBLE
from bot.ui.taps import Ids
from bot.ui.visit import Visit

log = logging.getLogger(__name__)


async def erase(visit: Visit) -> None:
    t, referee = visit.t, visit.bot.referee
    channels = await referee.forget(visit.call.user)
    content: str = t("privacy-erased", count=len(channels))
    if referee.store.scrubber.pending:
        content += f" {t('privacy-pending')}"
    try:
        await visit.send(Card(content=content, private=True, in_place=True))
    finally:
        await asyncio.gather(*(_announce(visit, channel) for channel in set(channels)))


async def _announce(visit: Visit, channel: int) -> None:
    try:
        await visit.bot.referee.announce(channel, partial(_post, visit))
    except TROUBLE:
        log.info("Channel %d: could not post that a player has left, so that waits for the next action", channel)


async def _post(visit: Visit, table: Table, late: bool) -> None:
    """With no embed, since only an interaction in that channel would say whether one is allowed."""
    ids = Ids(table.header.id)
    sends = messages.messages(saved_rows.result(words(table.header.language), table, late=late), ids, embeds=False)
    if ids.too_long:
        await visit.bot.referee.store.keep_buttons(table.header.id, ids.too_long)
    async with asyncio.timeout(LONGEST_WAIT):
        for send in sends:
            await visit.bot.get_partial_messageable(table.header.channel).send(**send)
