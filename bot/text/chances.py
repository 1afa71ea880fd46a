"""`/odds`: the exact chance of each choice, in or out of a game."""

from collections.abc import Iterator
from itertools import islice

from bot.referee.table import Table
from bot.rules import actions as do
from bot.rules.edition import Offer
from bot.rules.editions import DEFAULT_EDITION, EDITIONS
from bot.rules.odds import Odds, Question
from bot.rules.refusal import Refusal
from bot.rules.rolls import Side
from bot.text import events
from bot.text.cards import Card
from bot.text.intents import AskOdds
from bot.text.labels import Labels, percent
from bot.text.menus import labels_for
from bot.text.words import Markup, Words, escape

_MOST_LINES = 60


def odds(t: Words, table: Table | None, sides: list[Side], asked: AskOdds) -> Card:
    """With a value, any roll at all. Without, the player's own rolls as the game stands."""
    if asked.value is not None and asked.wizard is None and asked.spell is None:
        return _of_any_roll(t, table, asked, asked.value)
    if table is None or not sides or asked.edition not in (None, table.header.edition) or asked.level is not None:
        raise Refusal("odds-need-value")
    labels = labels_for(t, table, sides[0])
    answering = table.game.prompt is not None and table.game.prompt.kind in ("dispel", "leftover")
    kind = asked.roll or ("dispel" if answering else "cast")
    action: do.Action = do.Cast(asked.wizard, asked.spell, asked.value, asked.dice, asked.modifier)
    if kind == "dispel":
        if asked.value is not None:
            raise Refusal("value-needs-cast")
        action = do.Dispel(asked.spell, asked.wizard, dice=asked.dice, modifier=asked.modifier)
    rolls = islice(_every_way(labels, action), _MOST_LINES)
    lines = [_line(t, escape(labels.describe(offer.action)), offer.odds, kind) for offer in rolls if offer.odds]
    return Card(content=t(f"odds-now-{kind}"), lines=lines, private=True)


def _every_way(labels: Labels, action: do.Action) -> Iterator[Offer]:
    for offer in labels.edition.expand(labels.game, labels.side, action):
        yield from _every_way(labels, offer.action) if offer.more else (offer,)


def _of_any_roll(t: Words, table: Table | None, asked: AskOdds, value: int) -> Card:
    edition = EDITIONS[asked.edition or (table.header.edition if table else DEFAULT_EDITION)]
    kind = asked.roll or "cast"
    rows = edition.outlook(Question(kind, value, asked.level, asked.modifier, asked.dice))
    return Card(
        content=t(f"odds-any-{kind}", value=value, modifier=asked.modifier, edition=edition.id),
        lines=[_line(t, events.headline(t, way), chances, kind) for way, chances in rows],
        private=True,
    )


def _line(t: Words, way: str, chances: Odds, kind: str) -> str:
    parts = [f"{way}: **{percent(chances.chance)}**"]
    if chances.with_luck is not None:
        parts.append(t("odds-luck", chance=Markup(percent(chances.with_luck))))
    if chances.risk or kind == "cast":
        parts.append(t(f"odds-risk-{kind}", chance=Markup(percent(chances.risk))))
    return " · ".join(parts)
