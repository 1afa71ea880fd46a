"""An offer as a button."""

from collections import Counter
from collections.abc import Collection
from fractions import Fraction
from functools import cached_property
from typing import Any

from bot.rules import actions as do
from bot.rules import names, prompts
from bot.rules.edition import Edition, Offer
from bot.rules.game import Game
from bot.rules.rolls import Side
from bot.text.cards import BADGES, LONGEST_LABEL, Button, Style, Tap, clip
from bot.text.words import Words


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
        self._odds = "odds" in game.house_rules

    def button(self, offer: Offer, *, without: Collection[str] | None = None, form: bool = False) -> Button:
        """`without`: the choices that a picker's heading already gives, along with the verb."""
        action = offer.action
        tail = f" · {percent(offer.odds.chance)}" if offer.odds and self._odds and not form else ""
        tail += "…" if offer.more or form else ""
        text = self.badge + self.describe(action, without)
        tap = Tap(action, self.side, prompts.scope(self.game, self.side, action), form)
        return Button(clip(text, LONGEST_LABEL - len(tail)) + tail, tap, _style(action))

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
        if what and (without is not None or isinstance(action, do.ApplyMiscast) or _names_a_cast(action)):
            return what
        if isinstance(action, do.Dispel) and action.spell is None:
            return what or self.t.plain("button-more-dice")
        verb = self.t.plain(self._verb(action))
        return f"{verb}: {what}" if what else verb

    def choices(self, action: do.Action) -> dict[str, str]:
        """What the action has settled so far, by field."""
        found = {}
        for field in action.__struct_fields__:
            value = getattr(action, field)
            if value is not None and field in _NAMED and (text := self._choice(action, field, value)):
                found[field] = text
        if isinstance(action, do.Magnify) and action.wizard is not None and action.spell is None:
            found["spell"] = self.t.plain("choice-dispel-range")
        return found

    def _choice(self, action: do.Action, field: str, value: Any) -> str:
        t = self.t
        match field, value:
            case (("wizard" | "spell" | "new" | "item"), str()):
                return names.tidy(value)
            case "wizard", _:
                wizard = self.game.wizard(value)
                return wizard.name if wizard else t.plain("choice-fated")
            case (("spell" | "new"), _):
                return self._spell(action, value, detailed=field == "new")
            case "value", _:
                return f"{value}+"
            case "channel", _:
                return t.plain("choice-channelled") if value else ""
            case "dice", _:
                return t.plain("choice-dice", count=value)
            case "resistance", _:
                return t.plain("choice-resistance", count=max(value, 0)) if value else ""
            case "effect", _:
                return t.plain(f"miscast-{value}") if isinstance(action, do.ApplyMiscast) else ""
            case _:
                return t.plain(f"{field}-{value}")

    def _spell(self, action: do.Action, ref: int, *, detailed: bool) -> str:
        if isinstance(action, do.Dispel | do.EndSpell):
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

    def _verb(self, action: do.Action) -> str:
        match action:
            case do.Pass() if self.game.prompt:
                return f"button-pass-{self.game.prompt.kind}"
            case do.KeepSpells(wizard=None):
                return "button-keep-all"
            case do.KeepSpells() if (prompt := self.game.spell_prompt(action.wizard)) and prompt.kind == "pick":
                return "button-roll-rest"
            case do.EndTurn():
                return f"{self.edition.id}-end-turn"
            case do.NoDispels(on=False):
                return "button-standing-withdraw"
            case do.SetArmy(dwarfs=bool(on)):
                return "button-dwarfs" if on else "button-not-dwarfs"
            case do.SetArmy(own_miscasts=on):
                return "button-own-miscasts" if on else "button-common-miscasts"
            case _:
                return f"button-{action.__struct_config__.tag}"


_NAMED = frozenset(
    {"wizard", "spell", "new", "value", "channel", "resistance", "dice", "item", "effect", "state", "pool"}
)


def _names_a_cast(action: do.Action) -> bool:
    return isinstance(action, do.Cast) and (action.wizard is not None or action.spell is not None)


def _style(action: do.Action) -> Style:
    if isinstance(action, do.Cast | do.Dispel | do.Luck | do.Reroll | do.BeginPhase):
        return "primary"
    return "secondary"
