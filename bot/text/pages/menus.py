"""Private cards of buttons: pickers, Options…, and the house rules."""

from msgspec.structs import replace

from bot.referee import orders
from bot.referee.play import Picker
from bot.referee.table import Table
from bot.rules.engine.move import Offer
from bot.rules.model import actions as do
from bot.rules.model.codes import TABLE_DICE, PickerCode, RefusalCode
from bot.rules.model.refusal import Refusal
from bot.rules.model.rolls import Side
from bot.text.cards import MENU, ROWS, Button, Card, Tap, lay_out
from bot.text.controls import moves
from bot.text.controls.labels import labels_for
from bot.text.intents import Help, Intent
from bot.text.pages import status
from bot.text.wording import events
from bot.text.wording.words import Words, escape


def picker(t: Words, asked: Picker) -> Card:
    """What all the options share goes in the heading, and what tells them apart on the buttons."""
    labels = labels_for(t, asked.table, asked.side)
    first, *rest = (labels.choices(offer.action) for offer in asked.offers)
    others = rest or [labels.choices(asked.action)]
    shared = {field: text for field, text in first.items() if all(choices.get(field) == text for choices in others)}
    if shared and shared in (first, *rest):  # One option would be left with no label.
        shared.popitem()
    heading = f"**{escape(', '.join(shared.values()))}** · " if shared else ""
    buttons = [labels.button(offer, without=shared) for offer in asked.offers]
    if asked.action.waive:  # A rule is overridden once, not for the rest of the turn.
        buttons = [replace(button, tap=replace(button.tap, scope=asked.table.until_next_change)) for button in buttons]
    return Card(
        content=heading + t(f"choose-{asked.code}"),
        lines=[events.headline(t, line) for line in asked.table.edition.pools(labels.game)]
        if asked.code == PickerCode.DICE
        else [],
        rows=lay_out(buttons, t.plain("menu-choose"), ROWS),
        private=True,
    )


def which_army(t: Words, intent: Intent, *, form: bool) -> Card:
    buttons = [Button(t.plain(f"side-{side}"), Tap(intent, side, form=form), "primary") for side in (0, 1)]
    return Card(content=t("choose-army"), rows=[buttons], private=True)


def wizard(t: Words, table: Table, side: Side, wizard_id: int | None) -> Card:
    """One Wizard's offers, where the public card had no room for them."""
    labels = labels_for(t, table, side)
    offers = [o for o in table.edition.offers(labels.game, side) if getattr(o.action, "wizard", None) == wizard_id]
    model = labels.game.wizard(wizard_id)
    if not model or not offers:
        raise Refusal(RefusalCode.STALE_BUTTON)
    buttons = [
        labels.button(offer, without=("wizard",) if isinstance(offer.action, do.Cast) else None) for offer in offers
    ]
    content, *lines = status.sheet(t, table, model)
    return Card(content=content, lines=lines, rows=lay_out(buttons, t.plain("menu-choose"), ROWS), private=True)


def options(t: Words, table: Table, sides: list[Side]) -> Card:
    """The rest of what a player can do: rolls with a target, modifier or table dice, and all that is seldom needed."""
    edition = table.edition
    forms: list[Button] = []
    extras: list[Button] = []
    for side in sides:
        labels = labels_for(t, table, side, badge=len(sides) > 1)
        game = labels.game
        answers = [] if game.prompt else list(edition.legal(game, side, edition.answers(game, side)))
        rare = list(edition.legal(game, side, edition.extras(game, side)))
        offers = [*answers, *edition.offers(game, side)]
        forms += (labels.button(offer, form=True) for offer in _with_forms(table, [*offers, *rare]))
        extras += (labels.button(offer) for offer in (*answers, *rare) if not getattr(offer.action, "item", ""))
    tools = [
        Button(t.plain("button-undo"), Tap(orders.Undo(public=True), scope=table.until_next_change)),
        *(
            [Button(t.plain("button-fix-roll") + "…", Tap(do.FixRoll(), None, table.until_next_change, True))]
            if table.game.turn
            else []
        ),
        moves.page(t, "rules"),
        Button(t.plain("button-help"), Tap(Help())),
        moves.page(t, "end"),
    ]
    rows = [*lay_out(forms, t.plain("menu-forms"), 2), *lay_out(extras, t.plain("menu-choose"), 2), tools]
    return Card(content=t("options-rolls" if forms else "options"), rows=rows, private=True)


def _with_forms(table: Table, offers: list[Offer]) -> list[Offer]:
    """More casts than a menu holds are folded by Wizard: the spell is then picked after the form."""
    thrown = TABLE_DICE in table.game.house_rules
    rolls = [o for o in offers if isinstance(o.action, do.Cast | do.Dispel) or (thrown and o.action.rolls_dice)]
    if len(rolls) <= MENU:
        return rolls
    folded = (Offer(do.Cast(o.action.wizard), more=True) if isinstance(o.action, do.Cast) else o for o in rolls)
    return list(dict.fromkeys(folded))


def house_rules(t: Words, table: Table) -> Card:
    on = table.game.house_rules
    lines = [
        f"{'✅' if rule in on else '⬜'} **{t(f'rule-{rule}')}**: {t(f'rule-{rule}.about')}"
        for rule in table.edition.house_rules
    ]
    buttons = [
        Button(
            t.plain("button-rule-off" if rule in on else "button-rule-on", rule=rule),
            Tap(do.SetRules({rule: rule not in on})),
        )
        for rule in table.edition.house_rules
    ]
    return Card(content=t("rules-page"), lines=lines, rows=lay_out(buttons, "", ROWS), private=True)


def confirm_end(t: Words) -> Card:
    return Card(
        content=t("end-confirm"), rows=[[Button(t.plain("button-end"), Tap(orders.End()), "danger")]], private=True
    )
