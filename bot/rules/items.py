"""Magic items and special rules: a small set of effects, which the data files give names."""

from typing import Literal

from msgspec import Struct

from bot.rules.lores import Category, Spell

RollKind = Literal["cast", "dispel"]
Uses = Literal["always", "at-will", "turn", "game"]  # Only "always" is applied without asking.
Effect = Literal[
    "bonus",  # Adds `amount` to the roll.
    "bonus-d3",  # Adds D3 to the roll.
    "extra-dice",  # Rolls `amount` more dice.
    "reroll-failed",
    "reroll-any",
    "auto-dispel",  # Dispels with no roll.
    "extra-spell",
    "bound",  # Holds `spell`.
    # The Old World
    "raise-values",  # Raises enemy casting values by `amount`.
    "reroll-miscast-table",
    "skip-miscast-table",
    "choose-spells",
    "make-wizard",
    # 6th edition
    "dice-cap",  # Raises the dice cap by `amount`.
    "no-dice-cap",
    "power-dice",  # Adds `amount` to each Power pool.
    "power-d3",
    "own-power-dice",  # Power dice that only the bearer may use.
    "dispel-dice",
    "steal-die",  # Moves one enemy Power die to the bearer's Dispel pool.
    "second-attempt",
    "resistance",  # Magic Resistance (`amount`).
]


class Item(Struct, omit_defaults=True, forbid_unknown_fields=True):
    name: str
    effect: Effect
    on: Literal["cast", "dispel", "both"] = "both"
    amount: int = 1
    uses: Uses = "always"
    aliases: tuple[str, ...] = ()
    only: tuple[Category, ...] = ()  # The kinds of spell that it works on or against.
    on_double: Literal["", "destroyed", "lapses"] = ""  # The catch on any natural double.
    kept_doubles: bool = False  # With this extra die, only the kept dice make doubles.
    never_irresistible: bool = False
    scroll: bool = False  # Reading it ends the reader's spell that remains in play.
    eats_on: int = 0  # After dispelling, the spell is lost for the game on this D6 score.
    spell: Spell | None = None
    # How this copy stands in a game.
    revealed: bool = False
    late: bool = False  # Given after set-up, which its first use makes public.
    used_in: int | None = None  # The turn of its last use.
    destroyed: bool = False

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.aliases)

    def spent(self, turn: int) -> bool:
        if self.uses == "game" and self.used_in is not None:
            return True
        return self.destroyed or (self.uses == "turn" and self.used_in == turn)

    def fits(self, roll: RollKind, spell: Spell) -> bool:
        return self.on in (roll, "both") and (not self.only or spell.category in self.only)

    def use(self, turn: int) -> None:
        self.revealed = True
        self.used_in = turn
