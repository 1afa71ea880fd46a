"""Does what a command, a button or a form asks for."""

import asyncio
import logging
import secrets
from functools import partial
from typing import Any

import discord
from msgspec.structs import replace

from bot import army_lists
from bot.dice.throws import throw
from bot.referee import orders, seating
from bot.referee.play import one_side
from bot.referee.record import Record
from bot.referee.referee import latest, live
from bot.referee.table import Table
from bot.rules import actions as do
from bot.rules.events import Event
from bot.rules.refusal import Refusal
from bot.rules.rolls import Side
from bot.text import armoury, chances, forms, free_rolls, guide, menus, previews, records, results, status
from bot.text.cards import Card, Tap
from bot.text.intents import AskOdds, Help, Intent, Preview, Privacy, ReadList, Show
from bot.text.words import words
from bot.ui import messages, taps
from bot.ui.reply import Undelivered
from bot.ui.visit import Interaction, Visit, visiting

log = logging.getLogger(__name__)


async def serve(interaction: Interaction, intent: Intent, side: Side | None = None, *, form: bool = False) -> None:
    """A slash command's whole life."""
    async with visiting(interaction) as visit:
        await carry_out(visit, Tap(intent, side, form=form))


async def serve_tap(interaction: Interaction) -> None:
    """A button, a menu, or a submitted form."""
    async with visiting(interaction) as visit:
        data: Any = interaction.data
        game, tap = await taps.read(visit.bot.referee.store, (data.get("values") or [data["custom_id"]])[0])
        visit.aim(tap, game)
        if interaction.type is discord.InteractionType.modal_submit:
            tap = replace(tap, intent=await _filled(visit, tap.intent, messages.answers(data)), form=False)
        # No game state closes these buttons, so an impatient second tap is caught here.
        once = isinstance(tap.intent, orders.FreeRoll | do.Muster) and interaction.message
        with visit.bot.once((once.id, interaction.user.id) if once else None):
            await carry_out(visit, tap)


async def carry_out(visit: Visit, tap: Tap) -> None:
    visit.aim(tap)
    if visit.bot.stopping:
        raise Refusal("stopping")
    t, call, intent = visit.t, visit.call, tap.intent
    match intent:
        case Privacy(erase=True):
            count = await visit.bot.referee.erase(call.user)
            await visit.send(Card(content=t("privacy-erased", count=count), private=True, in_place=True))
        case Privacy():
            await visit.send(guide.privacy(t, visit.bot.settings.keep_ended_days))
        case Help():
            await visit.send(guide.help_page(t, await _game_if_any(visit), call.user, intent.topic))
        case AskOdds():
            table = await _game_if_any(visit)
            await visit.send(chances.odds(t, table, table.sides_of(call.user) if table else [], intent))
        case orders.FreeRoll():
            await _roll(visit, intent)
        case _ if visit.interaction.guild_id is None:
            raise Refusal("direct-message")
        case _ if tap.form:
            await _open_form(visit, tap)
        case Show():
            await _show(visit, intent)
        case ReadList() | Preview():
            await _preview(visit, intent)
        case _:
            await visit.bot.referee.act(call, intent, partial(_post, visit))


async def look(visit: Visit) -> Table | None:
    if visit.interaction.guild_id is None:
        return None
    return await visit.bot.referee.look(visit.call, partial(_post, visit))


async def _game_if_any(visit: Visit) -> Table | None:
    table = await look(visit)
    return table if table and not table.header.ended else None


async def _record(visit: Visit, table: Table) -> Record:
    return Record(table.header, await visit.bot.referee.store.journal(table.header.id))


async def _post(visit: Visit, table: Table, late: bool) -> None:
    if table.head.secret:
        await visit.send(armoury.changed(visit.t, table), table)
        return
    t = words(table.header.language)
    try:
        card = results.result(t, table, late=late)
        card.pings = [user for user in card.pings if user != visit.call.user]
        if table.header.ended:
            card.lines += await asyncio.to_thread(records.summary, t, table, await _record(visit, table))
        await visit.send(card, table)
    except Undelivered:
        raise
    except Exception:
        # A card that can never be made would come up again at every tap, and stop the game for good.
        log.exception("Channel %d: could not make the card for row %d", table.header.channel, table.head.seq)
        await visit.send(results.bare(t, table))
    if not late and table.head.side in table.sides_of(visit.call.user) and (tip := armoury.reminder(visit.t, table)):
        visit.afterwards = partial(visit.send, tip, table)


async def _roll(visit: Visit, order: orders.FreeRoll) -> None:
    table = await _game_if_any(visit)
    if table and table.sides_of(visit.call.user):
        await visit.bot.referee.act(replace(visit.call, game=None), order, partial(_post, visit))
        return
    if order.rolled.strip():
        raise Refusal("no-table-dice")
    faces = throw(order.notation, lambda count: tuple(secrets.randbelow(6) + 1 for _ in range(count))).faces
    event = Event("roll", {"notation": str(order.notation), "label": order.notation.label}, faces)
    await visit.send(free_rolls.unrecorded(words(table.header.language) if table else visit.t, event))


async def _show(visit: Visit, show: Show) -> None:
    t, call = visit.t, visit.call
    table = (latest if show.page in ("log", "stats", "export") else live)(await look(visit), call)
    public = words(table.header.language)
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
            card = await asyncio.to_thread(records.log, t, await _record(visit, table), show.number)
        case "stats":
            card = await asyncio.to_thread(records.stats, public, table, await _record(visit, table))
        case "export":
            if not visit.interaction.app_permissions.attach_files:
                raise Refusal("cannot-attach")
            card = await asyncio.to_thread(records.export, public, table, await _record(visit, table))
    await visit.send(card, table)


async def _open_form(visit: Visit, tap: Tap) -> None:
    table = live(await look(visit), visit.call)
    side = table.acting_sides(visit.call)[0] if isinstance(tap.intent, do.FixRoll) else one_side(table, visit.call)
    table.check_open(visit.call)
    if isinstance(tap.intent, Preview):
        form = previews.mend_form(visit.t, table.edition.catalogue, tap.intent)
    else:
        form = forms.form(visit.t, table, side, tap.intent)
    await visit.ask(form, table, tap)


async def _filled(visit: Visit, intent: Intent, answers: dict[str, str]) -> Intent:
    if isinstance(intent, Preview):
        return previews.mended(live(await look(visit), visit.call).edition.catalogue, intent, answers)
    return forms.filled(intent, answers)


async def _preview(visit: Visit, intent: ReadList | Preview) -> None:
    table = live(await look(visit), visit.call)
    table.acting_sides(visit.call)
    if table.game.first is not None:
        raise Refusal("import-too-late")
    if isinstance(intent, ReadList):
        intent = Preview(
            await asyncio.to_thread(army_lists.read, intent.data, table.edition.id, table.edition.catalogue)
        )
        # If the player must be asked which army it is, the buttons need hold only the roster.
        visit.aim(Tap(intent, visit.call.side))
    await visit.send(previews.preview(visit.t, table, one_side(table, visit.call), intent.roster), table)
