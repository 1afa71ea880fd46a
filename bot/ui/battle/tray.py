"""Opens the dice tray, and the forms of the battle dice."""

from bot.dice.phrases.reading import read
from bot.referee import free_rolls, orders
from bot.referee.referee import live
from bot.referee.table import Table
from bot.rules.common.battle import rolling
from bot.rules.common.battle.wounding import open_saves
from bot.rules.model.refusal import Refusal
from bot.text.cards import Form, Tap
from bot.text.controls import battle_forms
from bot.text.intents import RollSaves, Tray
from bot.text.pages import tray
from bot.ui import taps
from bot.ui.battle.dice import edition_at
from bot.ui.posting import live_game
from bot.ui.visit import Visit


async def show(visit: Visit, asked: Tray) -> None:
    table = await live_game(visit)
    edition = edition_at(visit, table)
    if asked.phrase:
        await free_rolls.prepare_grammar()
        rolling.check(edition, read(asked.phrase)[0].ask)
        await visit.send(tray.draft(visit.t, asked.phrase))
    elif table and (sides := table.sides_of(visit.call.user)):
        recent = await free_rolls.recent_phrases(visit.bot.referee.store, table, sides)
        await visit.send(tray.tray(visit.t, edition.battle, recent), table)
    else:
        # With no game there is nowhere to keep a phrase that is too long for a button's id.
        phrases = visit.bot.referee.unrecorded.of(visit.call.user)
        recent = [phrase for phrase in phrases if taps.fits(Tap(orders.RollDice(phrase)))]
        await visit.send(tray.tray(visit.t, edition.battle, recent))


async def form(visit: Visit, intent: battle_forms.Filled) -> tuple[Form, Table | None]:
    """The form that fills the intent in, and the channel's game if it has one."""
    t, table = visit.t, await live_game(visit)
    rules = edition_at(visit, table).battle
    if isinstance(intent, Tray):
        return battle_forms.tray_form(t, edition_at(visit, table), intent), table
    if isinstance(intent, RollSaves):
        saves = open_saves(intent.wounds)
    else:
        table = live(table, visit.call)
        sides = table.acting_sides(visit.call)
        _, made, roller = await free_rolls.open_roll(visit.bot.referee.store, table, intent.roll)
        if isinstance(intent, orders.JudgeAgain):
            return battle_forms.mend_form(t, rules, made.ask, defending=roller not in sides), table
        if not (saves := made.result.open_saves):
            return battle_forms.toughness_form(t), table
        free_rolls.defender(table, visit.call, roller)
    if rules is None:
        raise Refusal("no-battle-rules", edition=edition_at(visit, table).id)
    return battle_forms.saves_form(t, rules, saves), table
