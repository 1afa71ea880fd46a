"""The card of a `/roll` that is part of no game, and the buttons that follow any `/roll`."""

from bot.dice.notation import Notation
from bot.referee.orders import FreeRoll
from bot.rules.model.events import Event
from bot.text.cards import Button, Card, Row, Tap
from bot.text.wording.free_rolls import details, headline, thrown
from bot.text.wording.words import Words


def unrecorded(t: Words, event: Event) -> Card:
    content = f"{headline(t, event)}\n-# {t('roll-unrecorded')}"
    return Card(content=content, lines=details(t, event), rows=again(t, event))


def again(t: Words, event: Event) -> list[Row]:
    """Hit, wound, save: the successes are the next roll's dice."""
    if not (count := thrown(event)[1].successes):
        return []
    rolls = [Notation(count=count, target=target) for target in range(2, 7)]
    return [[Button(t.plain("button-again", count=count, target=n.target or 0), Tap(FreeRoll(n))) for n in rolls]]
