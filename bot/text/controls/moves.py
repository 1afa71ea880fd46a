"""The buttons for what can happen next. They are made from the public view alone."""

from functools import cache

from bot.referee import orders
from bot.referee.table import Table
from bot.rules.engine.move import Offer
from bot.rules.model import actions as do
from bot.rules.model.rolls import other
from bot.text.cards import ROW, ROWS, Button, Row, Tap, lay_out
from bot.text.controls import set_up
from bot.text.controls.labels import Labels
from bot.text.intents import Help, PageName, Show
from bot.text.wording.words import Words


def next_moves(t: Words, table: Table, above: list[Row] | None = None) -> list[Row]:
    """`above`: a row that is the card's own."""
    if table.header.ended:
        return [[page(t, "stats"), page(t, "log"), page(t, "export")]]
    top = [*(above or ()), *_consent(t, table)]
    setting_up = table.game.first is None
    bottom: list[Row] = set_up.rows(t, table)
    tools = [page(t, "options"), page(t, "items"), page(t, "table")]
    if setting_up:
        tools.append(Button(t.plain("button-help"), Tap(Help())))
    if table.joinable:
        tools.insert(0, Button(t.plain("button-join"), Tap(orders.Join()), "success"))
    room = ROWS - len(top) - len(bottom) - 1
    return [*top, *lay_out(_offers(t, table, min(room, 3) * ROW), t.plain("menu-moves"), room), *bottom, tools]


@cache
def page(t: Words, name: PageName) -> Button:
    return Button(t.plain(f"button-page-{name}"), Tap(Show(name)))


def _consent(t: Words, table: Table) -> list[Row]:
    if not (request := table.position.request):
        return []
    side, moment = other(request.side), table.until_next_change
    agree = Button(t.plain("button-agree"), Tap(orders.Answer(True), side, moment), "success")
    return [[agree, Button(t.plain("button-refuse"), Tap(orders.Answer(False), side, moment), "danger")]]


def _offers(t: Words, table: Table, room: int) -> list[Button]:
    """Each offer is a button. When they are too many, each Wizard's are folded into one."""
    game = table.public
    first = game.active if game.turn else 0
    offers = {side: table.edition.offers(game, side) for side in (first, other(first))}
    fold = sum(map(len, offers.values())) > room
    buttons = []
    for side, own in offers.items():
        if own:
            labels = Labels(t, table.edition, game, side, badge=all(offers.values()) or game.turn == 0)
            buttons += _folded(labels, own) if fold else [labels.button(offer) for offer in own]
            if sum(prompt.side == side for prompt in game.spell_prompts) > 1 and not game.prompt:
                buttons.append(labels.button(Offer(do.KeepSpells())))
    return buttons


def _folded(labels: Labels, offers: list[Offer]) -> list[Button]:
    """Dispels are never folded, so folding costs a cast and its dispel one tap at most."""
    owners = [None if isinstance(o.action, do.Dispel) else getattr(o.action, "wizard", None) for o in offers]
    buttons = []
    for place, (offer, owner) in enumerate(zip(offers, owners, strict=True)):
        wizard = labels.game.wizard(owner)
        if wizard is None or owners.count(owner) == 1:
            buttons.append(labels.button(offer))
        elif place == owners.index(owner):
            tap = Tap(Show("wizard", wizard.id), labels.side)
            buttons.append(Button(f"{labels.badge}{wizard.name}…", tap, "primary"))
    return buttons
