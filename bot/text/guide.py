"""`/help`, which knows the moment, and `/privacy`."""

from typing import get_args

from bot.referee.table import Table
from bot.rules.editions import DEFAULT_EDITION
from bot.text import results
from bot.text.cards import ROWS, Button, Card, Tap, lay_out
from bot.text.intents import Help, Privacy, Topic
from bot.text.menus import labels_for
from bot.text.words import Words, escape

_MOST_MOVES = 12


def help_page(t: Words, table: Table | None, user: int, topic: Topic) -> Card:
    def key(topic: Topic) -> str:
        own = f"{table.header.edition if table else DEFAULT_EDITION}-help-{topic}"
        return own if t.has(own) else f"help-{topic}"

    buttons = [Button(t.plain(key(each)), Tap(Help(each))) for each in get_args(Topic) if each != topic]
    body = _now(t, table, user) if topic == "now" else t(f"{key(topic)}.page")
    return Card(content=f"**{t(key(topic))}**\n{body}", rows=lay_out(buttons, "", ROWS), private=True, in_place=True)


def _now(t: Words, table: Table | None, user: int) -> str:
    if table is None:
        return t("help-no-game")
    if not (sides := table.sides_of(user)):
        return t("help-spectator" if table.players(0) and table.players(1) else "help-join")
    if table.game.first is None:
        return f"{t('start-steps')}\n{t(f'{table.header.edition}-start-note')}"
    labels = labels_for(t, table, sides[0])
    moves = [f"- {escape(labels.button(offer).label)}" for offer in table.edition.offers(labels.game, sides[0])]
    question = results.awaited(t, table, new_turn=True)[1]
    return "\n".join((question, t("help-moves" if moves else "help-wait"), *moves[:_MOST_MOVES], t("help-any-time")))


def privacy(t: Words, keep_days: int | None) -> Card:
    kept = t("privacy-forever") if keep_days is None else t("privacy-days", count=keep_days)
    erase = Button(t.plain("button-erase"), Tap(Privacy(erase=True)), "danger")
    return Card(content=t("privacy", kept=kept), rows=[[erase]], private=True)
