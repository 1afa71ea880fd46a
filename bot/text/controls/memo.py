"""A game's offers from card to card. One whose grounds have not changed is not weighed, or worded, again."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from bot.referee.table import Table
from bot.rules.engine.move import Offer
from bot.rules.model.actions import Action
from bot.rules.model.rolls import Side
from bot.text.cards import Button, Tap
from bot.text.controls.labels import Labels
from bot.text.wording.words import Words

LEAST_SIZE = 30  # Of a game. In a smaller one the memo takes memory, and saves next to no time.


@dataclass(slots=True)
class _Kept:
    grounds: object
    offer: Offer
    button: Button | None = None
    worded_for: object = None


def legal(table: Table, side: Side, candidates: Iterable[Action]) -> list[Offer]:
    """As the edition's `legal`, in the public view.

    Only a side's latest offers are kept. They share their grounds, where each older one would hold a set of its own.
    """
    game, edition = table.public, table.edition
    if table.size < LEAST_SIZE:
        return list(edition.legal(game, side, candidates))
    grounds_of, offers = edition.grounds(game, side), []
    earlier: dict[Action, _Kept] = table.memo.get(side, {})
    latest: dict[Action, _Kept] = {}
    for action in candidates:
        grounds = grounds_of(action)
        kept = None if grounds is None else earlier.get(action)
        if kept and kept.grounds == grounds:
            kept.grounds = grounds  # So that the older game can be let go.
            latest[action] = kept
            offers.append(kept.offer)
            continue
        for offer in edition.legal(game, side, (action,)):
            offers.append(offer)
            if grounds is not None:
                latest[action] = _Kept(grounds, offer)
    table.memo[side] = latest or earlier  # A card that asks a question has no casts, and the next has them again.
    return offers


class PublicLabels(Labels):
    """For the offers that `legal` has given."""

    def __init__(self, t: Words, table: Table, side: Side, *, badge: bool) -> None:
        super().__init__(t, table.edition, table.public, side, badge=badge)
        self._memo: dict[Action, _Kept] = table.memo.get(side, {})

    def button(self, offer: Offer, *, without: Collection[str] | None = None, form: bool = False) -> Button:
        kept = self._memo.get(offer.action)
        if kept is None or kept.offer is not offer or without is not None or form:
            return super().button(offer, without=without, form=form)
        if kept.button is None or kept.worded_for != (self.t, self.badge):
            kept.button, kept.worded_for = super().button(offer), (self.t, self.badge)
        old = kept.button
        return Button(
            old.label, Tap(offer.action, self.side, offer.action.scope(self.game, self.side)), old.style, old.hint
        )
