"""Blue, for someone who plays the demo alone."""

import logging

from bot.demo import autoplay, tactics
from bot.demo.club import Answer, Club, Post
from bot.demo.page import Page
from bot.referee.orders import Join
from bot.referee.table import Table
from bot.rules.model.actions import Ready
from bot.rules.model.codes import ASK_DISPEL
from bot.rules.model.rolls import Side, other
from bot.text.intents import Intent, Show

log = logging.getLogger(__name__)

PAUSE = 1.5  # Seconds in which to read a card before Blue answers it.


async def play_blue(club: Club, page: Page, pause: float = PAUSE) -> None:
    """Answers for as long as it is left running."""
    while True:
        await page.quiet_after_a_change(pause)
        try:
            await answer_on(page, club)
        except LookupError as trouble:
            log.error("Blue is stuck, so switch player to move for it: %s", trouble)


async def answer_on(page: Page, club: Club) -> None:
    """Blue does nothing while the person at the page is playing it."""
    async with page.one_at_a_time:
        club.catch_up()
        if not page.is_playing_as(club.blue.id) and await answer(club):
            await page.refresh()


async def answer(club: Club) -> bool:
    """Makes one move if the game waits for Blue, and says whether it did."""
    table = await club.bot.referee.peek(club.channel.id)
    if table is None or table.header.ended:
        return False
    if not (sides := table.sides_of(club.blue.id)):
        return await _tap(club, club.newest, Join()) is not None
    side = sides[0]
    if table.game.first is None and not table.position.request:
        return await _get_ready(club, table, side)
    if tactics.awaited(table) != side:
        return False
    choice = await autoplay.next_move(club, side)
    asked_to_dispel = table.game.prompt and table.game.prompt.kind == ASK_DISPEL and not table.position.request
    # Unused items are on no public card, so Blue looks under More… as anyone would.
    if asked_to_dispel and not choice.is_good and (more := await _tap(club, choice.post, Show("options"))):
        choice = tactics.best_item(await tactics.choices(club, more)) or choice
    await autoplay.make(club, club.blue, choice)
    return True


async def _get_ready(club: Club, table: Table, side: Side) -> bool:
    """For a new game that was started on the page. Blue lets the person say who goes first."""
    if not table.game.army_of(side):
        await autoplay.bring(club.blue, table.edition.demo_armies[side])
        return True
    first = table.game.armies[other(side)].ready_with
    return first is not None and await _tap(club, club.newest, Ready(first)) is not None


async def _tap(club: Club, post: Post, intent: Intent) -> Answer | None:
    """If the card has a control for it."""
    for choice in await tactics.choices(club, post):
        if choice.tap.intent == intent:
            return await club.blue.press(post, choice.control, choice.menu)
    return None
