"""6th edition's own codes. They are stored, so never respell one."""

from typing import Literal

from bot.rules.model.codes import ArmyTrait, HouseRule, Lasts, PromptKind, Proviso
from bot.rules.model.rolls import declare_verdict

IRRESISTIBLE = declare_verdict("irresistible", "critical")

NEVER_IRRESISTIBLE = Proviso("never_irresistible")
ONES_BEAT_SIXES = Proviso("ones_win")  # With both pairs showing on a dispel.
DOUBLES_FAIL = Proviso("doubles_fail")  # Any double is a Miscast, or a failed dispel.

ASK_LEFTOVER = PromptKind("leftover")
ASK_FREE_CAST = PromptKind("free-cast")
ASK_MISCAST = PromptKind("miscast")
ASK_MISCAST_MORE = PromptKind("miscast-more")
MISCAST_PROMPTS = (ASK_MISCAST, ASK_MISCAST_MORE)

RUNELORD_TWO = HouseRule("runelord_two")
ONES_WIN = HouseRule("ones_win")
SAME_PHASE_DISPEL = HouseRule("same_phase_dispel")

ONE_TURN = Lasts("one-turn")
UNTIL_DISPELLED = Lasts("until-dispelled")

DWARFS = ArmyTrait("dwarfs")
OWN_MISCASTS = ArmyTrait("own_miscasts")

CASTING_ENDS = "casting-ends"  # An event.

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

SELF = "self"  # The range of a spell that has no target.
