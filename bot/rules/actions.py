"""What a player can do. Tags and field names are stored in the journal and in posted buttons: never rename one.

A choice left as None opens a picker. A `Ref` is an id when it comes from a button, and a name when it was typed.
"""

from typing import Literal

from msgspec import Struct

from bot.rules.game import Kind, State
from bot.rules.items import Effect, RollKind, Uses
from bot.rules.lores import Category, Lasts
from bot.rules.rolls import Side

Ref = int | str
FATED = 0  # In place of a Wizard.
ASK = -1  # In place of a number whose default is not to ask.


class Action(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="do"):
    rolled: str = ""  # Faces thrown on the table.
    waive: tuple[str, ...] = ()  # The refusals that the player has overridden.


class AddWizard(Action, frozen=True, tag="add"):
    name: str = ""
    level: int | None = None
    lore: str = ""
    kind: Kind = "wizard"
    spells: str = ""
    faction: str = ""


class Recruit(Struct, frozen=True, omit_defaults=True):
    model: AddWizard
    items: tuple[str, ...] = ()


class Muster(Action, frozen=True, tag="muster"):
    """A whole army at once, in place of the side's present one."""

    recruits: tuple[Recruit, ...] = ()
    dwarfs: bool = False
    own_miscasts: bool = False


class RemoveWizard(Action, frozen=True, tag="remove"):
    wizard: Ref | None = None


class SetState(Action, frozen=True, tag="state"):
    wizard: Ref | None = None
    state: State | None = None


class SetArmy(Action, frozen=True, tag="army"):
    dwarfs: bool | None = None
    own_miscasts: bool | None = None


class GiveItem(Action, frozen=True, tag="give"):
    """With an `effect`, a custom item."""

    wizard: Ref | None = None
    item: str = ""
    effect: Effect | None = None
    amount: int | None = None
    on: Literal["cast", "dispel", "both"] | None = None
    uses: Uses | None = None
    value: int | None = None
    lasts: Lasts | None = None


class TakeItem(Action, frozen=True, tag="take"):
    wizard: Ref | None = None
    item: str = ""


class Learn(Action, frozen=True, tag="learn"):
    wizard: Ref | None = None
    spell: str = ""
    value: int | None = None
    lasts: Lasts | None = None
    category: Category | None = None
    range: int | None = None
    power: int | None = None


class Forget(Action, frozen=True, tag="forget"):
    wizard: Ref | None = None
    spell: Ref | None = None


class GenerateSpells(Action, frozen=True, tag="spells"):
    wizard: Ref | None = None


class PickSpell(Action, frozen=True, tag="pick"):
    wizard: Ref | None = None
    spell: Ref | None = None


class Trade(Action, frozen=True, tag="trade"):
    wizard: Ref | None = None
    spell: Ref | None = None
    new: Ref | None = None


class SetRules(Action, frozen=True, tag="rules"):
    changes: dict[str, bool] = {}


class Begin(Action, frozen=True, tag="begin"):
    first: Side | None = None


class ChannelPool(Action, frozen=True, tag="pool"):
    wizard: Ref | None = None


class ChannelSpell(Action, frozen=True, tag="respell"):
    wizard: Ref | None = None
    spell: Ref | None = None


class Magnify(Action, frozen=True, tag="range"):
    wizard: Ref | None = None
    spell: Ref | None = None  # None is Dispel range.


class Luck(Action, frozen=True, tag="luck"):
    pass


class BeginPhase(Action, frozen=True, tag="phase"):
    pass


class Cast(Action, frozen=True, tag="cast"):
    wizard: Ref | None = None
    spell: Ref | None = None
    value: int | None = None
    dice: int | None = None
    modifier: int = 0
    item: str = ""
    target: str = ""


class Dispel(Action, frozen=True, tag="dispel"):
    spell: Ref | None = None  # None is the spell just cast.
    wizard: Ref | None = None
    channel: bool | None = None
    resistance: int | None = None
    dice: int | None = None
    modifier: int = 0
    item: str = ""


class Reroll(Action, frozen=True, tag="reroll"):
    """Answers the roll just made with an item."""

    item: str = ""


MiscastEffect = Literal[
    "end-phase",
    "lose-dice",
    "silence-phase",
    "silence-next",
    "silence-six",
    "silence-game",
    "lose-level",
    "forget-spell",
    "end-spells",
    "slain",
    "irresistible",
]


class ApplyMiscast(Action, frozen=True, tag="miscast"):
    effect: MiscastEffect | None = None
    dice: int | None = None


class KeepSpells(Action, frozen=True, tag="keep"):
    wizard: Ref | None = None  # None keeps every Wizard's.


class Pass(Action, frozen=True, tag="pass"):
    """Declines the player's prompt or, with none, keeps their spells."""


class NoDispels(Action, frozen=True, tag="standing"):
    on: bool = True


class EndTurn(Action, frozen=True, tag="turn"):
    pass


class EndSpell(Action, frozen=True, tag="drop"):
    spell: Ref | None = None


class FixRoll(Action, frozen=True, tag="fix-roll"):
    modifier: int | None = None
    value: int | None = None
    roll: RollKind | None = None
    spell: Ref | None = None


class FixPool(Action, frozen=True, tag="fix-pool"):
    dice: int = 0
    wizard: Ref | None = None
    pool: Literal["power", "dispel"] | None = None


class RestoreSpell(Action, frozen=True, tag="restore"):
    wizard: Ref | None = None
    spell: Ref | None = None
