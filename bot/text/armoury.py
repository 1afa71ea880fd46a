"""A player's own army with its items, and what those can do now. Always private."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.referee.table import Table
from bot.rules import actions as do
from bot.rules.edition import Offer
from bot.rules.game import Game
from bot.rules.items import Item
from bot.rules.rolls import Side
from bot.text import events, status
from bot.text.cards import ROWS, Button, Card, Tap, lay_out
from bot.text.menus import labels_for
from bot.text.words import Words


def items(t: Words, table: Table, sides: list[Side]) -> Card:
    lines: list[str] = []
    uses: list[Button] = []
    tools: list[Button] = []
    for side in sides:
        labels = labels_for(t, table, side, badge=len(sides) > 1)
        army = labels.game.army_of(side)
        for wizard in army:
            lines += status.sheet(t, table, wizard)
            lines += (_item(t, item, table.game.turn) for item in wizard.items)
        uses += map(labels.button, _uses(table, labels.game, side))
        if army:
            tools.append(Button(labels.badge + t.plain("button-give") + "…", Tap(do.GiveItem(), side, form=True)))
        if any(wizard.items for wizard in army):
            tools.append(labels.button(Offer(do.TakeItem(), more=True)))
    rows = lay_out(uses, t.plain("menu-choose"), ROWS - 1)
    content = t("items-page" if lines else "items-page-empty")
    return Card(content=content, lines=lines, rows=[*rows, tools] if tools else rows, private=True)


def changed(t: Words, table: Table) -> Card:
    """The answer to a private change."""
    assert table.head.side is not None
    card = items(t, table, [table.head.side])
    card.content = events.headline(t, table.head.events[0])
    return card


def reminder(t: Words, table: Table) -> Card | None:
    """For a player whose roll went badly, and who holds a secret item that could mend it."""
    side, casting = table.head.side, table.game.open_casting
    if side is None or casting is None or table.public is table.game or not any(e.roll for e in table.head.events):
        return None
    if casting.last_roll.side != side or (casting.last_roll.success and not casting.last_roll.table):
        return None
    labels = labels_for(t, table, side)
    public = list(table.edition.answers(table.public, side))
    secret = [action for action in table.edition.answers(labels.game, side) if action not in public]
    if buttons := [labels.button(offer) for offer in table.edition.promising(labels.game, side, secret)]:
        return Card(content=t("items-reminder"), rows=lay_out(buttons, t.plain("menu-choose"), ROWS), private=True)
    return None


def declarable(game: Game, side: Side) -> list[Item]:
    """The items that wait to be named for a roll."""
    held = (item for wizard in game.army_of(side) for item in wizard.items)
    return [item for item in held if item.uses != "always" and not item.spell and not item.spent(game.turn)]


def _uses(table: Table, game: Game, side: Side) -> Iterator[Offer]:
    """Answers to the last roll, moves that only a secret item allows, and each open roll with each item."""
    edition = table.edition
    answers = list(edition.legal(game, side, edition.answers(game, side)))
    yield from (offer for offer in answers if getattr(offer.action, "item", ""))
    offers = edition.offers(game, side)
    known = [offer.action for offer in (*answers, *edition.offers(table.public, side))]
    yield from (offer for offer in offers if offer.action not in known)
    rolls = [o.action for o in (*answers, *offers) if isinstance(o.action, do.Cast | do.Dispel) and not o.action.item]
    for name in dict.fromkeys(item.name for item in declarable(game, side)):
        yield from edition.legal(game, side, (replace(action, item=name) for action in dict.fromkeys(rolls)))


def _item(t: Words, item: Item, turn: int) -> str:
    standing = "spent" if item.spent(turn) else "revealed" if item.revealed else "secret"
    effect = t(f"effect-{item.effect}.about", amount=item.amount, on=item.on)
    return t("items-line", item=item.name, effect=effect, uses=t(f"uses-{item.uses}"), standing=standing)
