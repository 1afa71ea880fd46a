"""An offer as a button."""

from collections import Counter
from collections.abc import Collection
from fractions import Fraction
from functools import cached_property
from typing import Any

from bot.referee.table import Table
from bot.rules.engine.edition import Edition
from bot.rules.engine.move import Offer
from bot.rules.engine.secrecy import seen_by
from bot.rules.model import actions as do
from bot.rules.model import names
from bot.rules.model.codes import SHOW_ODDS
from bot.rules.model.game import Game
from bot.rules.model.rolls import Side
from bot.text.cards import BADGES, LONGEST_LABEL, Button, Tap, clip
from bot.text.wording.words import Words

_NAMED = frozenset({"wizard", "spell", "new", "item", "value", "dice"})  # The fields that need no phrase.


def percent(chance: Fraction) -> str:
    """Only a certainty reads 0% or 100%."""
    above, below = chance.numerator, chance.denominator
    rounded = (200 * above + below) // (2 * below)
    return f"{min(max(rounded, 1), 99) if 0 < above < below else rounded}%"


class Labels:
    """Names one side's offers. Give it the view of the game that the card's readers may see."""

    def __init__(self, t: Words, edition: Edition[Any], game: Game, side: Side, *, badge: bool = False) -> None:
        self.t, self.edition, self.game, self.side = t, edition, game, side
        self.badge = f"{BADGES[side]} " if badge else ""
        self._lone_caster = sum(1 for wizard in game.wizards if wizard.side == side and wizard.repertoire) == 1
        self._odds = SHOW_ODDS in game.house_rules

    def button(self, offer: Offer, *, without: Collection[str] | None = None, form: bool = False) -> Button:
        """`without`: the choices that a picker's heading already gives, along with the verb."""
        action = offer.action
        tail = f" · {percent(offer.odds.chance)}" if offer.odds and self._odds and not form else ""
        tail += "…" if offer.more or form else ""
        text = self.badge + self.describe(action, without)
        tap = Tap(action, self.side, action.scope(self.game, self.side), form)
        return Button(clip(text, LONGEST_LABEL - len(tail)) + tail, tap, "primary" if action.prominent else "secondary")

    def describe(self, action: do.Action, without: Collection[str] | None = None) -> str:
        choices = self.choices(action)
        if isinstance(action, do.Cast) and self._lone_caster and "spell" in choices:
            choices.pop("wizard", None)
        chosen = [text for field, text in choices.items() if field not in (without or ())]
        what = (
            f"{chosen[0]}: {', '.join(chosen[1:])}"
            if len(chosen) > 1 and isinstance(action, do.Cast)
            else ", ".join(chosen)
        )
        if what and (without is not None or not action.needs_verb()):
            return what
        verb = action.verb(self.game)
        own = f"{self.edition.id}-{verb}"
        verb = self.t.plain(own if self.t.has(own) else f"button-{verb}")
        return f"{verb}: {what}" if what else verb

    def choices(self, action: do.Action) -> dict[str, str]:
        """What the action has settled so far, by field."""
        found, phrases = {}, action.phrases()
        for field in action.__struct_fields__:
            if field in phrases:
                found[field] = self.t.plain(phrases[field].key, **phrases[field].facts)
            elif field in _NAMED and (value := getattr(action, field)) is not None and value != "":
                found[field] = self._choice(action, field, value)
        return found

    def _choice(self, action: do.Action, field: str, value: int | str) -> str:
        if isinstance(value, str):
            return names.tidy(value)
        match field:
            case "wizard":
                wizard = self.game.wizard(value)
                return wizard.name if wizard else self.t.plain(f"{self.edition.id}-army-dispeller")
            case "value":
                return f"{value}+"
            case "dice":
                return self.t.plain("choice-dice", count=value)
            case _:
                return self._spell(action, value, detailed=field == "new")

    def _spell(self, action: do.Action, ref: int, *, detailed: bool) -> str:
        if action.names_a_casting:
            casting = self.game.casting(ref)
            assert casting
            return casting.spell.name if self._copies_in_play[casting.spell.name] == 1 else casting.names[0]
        wizard = self.game.wizard(getattr(action, "wizard", None))
        assert wizard
        spell = next((spell for spell in wizard.repertoire if spell.key == ref), None)
        spell = spell or next(
            s for s in self.edition.catalogue.spells_of(wizard.lore, *wizard.factions) if s.key == ref
        )
        return f"{spell.title} ({spell.only_for})" if detailed and spell.only_for else spell.title

    @cached_property
    def _copies_in_play(self) -> Counter[str]:
        return Counter(casting.spell.name for casting in self.game.in_play())


def labels_for(t: Words, table: Table, side: Side, *, badge: bool = False) -> Labels:
    """For a private card, which may name the side's own secret items."""
    return Labels(t, table.edition, seen_by(table.game, side), side, badge=badge)
