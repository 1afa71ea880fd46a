"""The buttons of set-up."""

from bot.referee.table import Table
from bot.rules.model import actions as do
from bot.text.cards import Button, Row, Tap
from bot.text.intents import ReadList
from bot.text.wording.words import Words


def rows(t: Words, table: Table) -> list[Row]:
    """For the public card. There are none once both armies are in and play has begun."""
    if table.game.first is not None:
        return []
    return [
        [
            Button(t.plain("button-add"), Tap(do.AddWizard(), form=True), "primary"),
            Button(t.plain("button-import"), Tap(ReadList(), form=True), "primary"),
            *([Button(t.plain("button-give"), Tap(do.GiveItem(), form=True))] if table.public.wizards else []),
            *(
                Button(t.plain("button-begin", side=side), Tap(do.Begin(side), scope="t0"), "success")
                for side in (0, 1)
            ),
        ]
    ]
