"""Pages, forms and previews: the answers that change no game."""

import asyncio

from bot.referee import seating
from bot.referee.referee import live
from bot.referee.solo import one_side
from bot.rules import actions as do
from bot.rules.refusal import Refusal
from bot.text import armoury, downloads, forms, menus, previews, records, status
from bot.text.cards import Tap
from bot.text.intents import Intent, Preview, ReadList, Show
from bot.text.words import words
from bot.ui import importing
from bot.ui.posting import look, record_of
from bot.ui.visit import Visit


async def show_page(visit: Visit, show: Show) -> None:
    t, call = visit.t, visit.call
    present = await look(visit)
    of_record = show.page in ("log", "stats", "export")
    table = await visit.bot.referee.played(call, present) if of_record else live(present, call)
    public = words(table.header.language)
    most_bytes = min(visit.interaction.filesize_limit, downloads.MOST_BYTES)
    match show.page:
        case "table":
            card = status.status(public, table)
        case "options":
            card = menus.options(t, table, table.acting_sides(call))
        case "items":
            card = armoury.items(t, table, table.acting_sides(call))
        case "wizard":
            card = menus.wizard(t, table, one_side(table, call), show.number)
        case "rules":
            card = menus.house_rules(t, table)
        case "end":
            seating.check_may_end(table, call)
            card = menus.confirm_end(t)
        # A long game's record takes a while to write out, so it is done off the event loop.
        case "log":
            record = await record_of(visit, table)
            card = await asyncio.to_thread(records.log, t, record, show.number, most_bytes=most_bytes)
        case "stats":
            card = await asyncio.to_thread(records.stats, public, table, await record_of(visit, table))
        case "export":
            record = await record_of(visit, table)
            card = await asyncio.to_thread(records.export, public, table, record, most_bytes=most_bytes)
    await visit.send(card, table)


async def open_form(visit: Visit, tap: Tap) -> None:
    table = live(await look(visit), visit.call)
    side = table.acting_sides(visit.call)[0] if isinstance(tap.intent, do.FixRoll) else one_side(table, visit.call)
    table.check_open(visit.call)
    if isinstance(tap.intent, Preview):
        form = previews.mend_form(visit.t, table.edition.catalogue, tap.intent)
    else:
        form = forms.form(visit.t, table, side, tap.intent)
    await visit.ask(form, table, tap)


async def filled(visit: Visit, intent: Intent, answers: dict[str, str]) -> Intent:
    if isinstance(intent, Preview):
        return previews.mended(live(await look(visit), visit.call).edition.catalogue, intent, answers)
    return forms.filled(intent, answers)


async def preview(visit: Visit, intent: ReadList | Preview) -> None:
    table = live(await look(visit), visit.call)
    table.acting_sides(visit.call)
    if table.game.first is not None:
        raise Refusal("import-too-late")
    if isinstance(intent, ReadList):
        intent = Preview(await importing.read(intent.data, table))
        # If the player must be asked which army it is, the buttons need hold only the roster.
        visit.aim(Tap(intent, visit.call.side))
    await visit.send(previews.preview(visit.t, table, one_side(table, visit.call), intent.roster), table)
