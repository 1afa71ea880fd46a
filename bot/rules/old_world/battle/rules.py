"""What The Old World has, for `Edition.battle`."""

from bot.rules.engine.battle import BattleRules
from bot.rules.model.battle import codes
from bot.rules.model.battle.asks import Distance
from bot.rules.model.battle.results import Victory
from bot.rules.old_world.battle import attacks, distances, morale, saves

_SWIFT = (codes.SWIFTSTRIDE,)


def victory(winner: int, loser: int) -> Victory:
    """Ruling: double the loser's points is still a draw without a lead of 100."""
    if winner - loser < 100:
        return "draw"
    return "crushing" if winner >= 2 * loser else "victory"


BATTLE = BattleRules(
    attack=attacks.attack,
    save=saves.save,
    test=morale.test,
    distance=distances.distance,
    victory=victory,
    attack_specials=(
        codes.POISON,
        *attacks.BLOWS,
        codes.ARMOUR_BANE,
        codes.NO_ARMOUR,
        codes.NO_REGENERATION,
        codes.FLAMING,
        codes.FLAMMABLE,
    ),
    save_scores=saves.SCORES,
    tests={
        codes.LEADERSHIP: (),
        codes.PANIC: (),
        codes.RALLY: (codes.BELOW_HALF, codes.BELOW_QUARTER),
        codes.CHARACTERISTIC: (),
        codes.BREAK: (codes.OUTNUMBERED, codes.STUBBORN, codes.UNBREAKABLE),
    },
    manoeuvres={
        codes.CHARGE: (codes.SWIFTSTRIDE, codes.DIFFICULT_GROUND),
        codes.FLEE: _SWIFT,
        codes.PURSUE: _SWIFT,
        codes.OVERRUN: _SWIFT,
        codes.FALL_BACK: _SWIFT,
    },
    quick_distances=tuple(
        Distance(manoeuvre, specials=specials)
        for manoeuvre in (codes.FLEE, codes.PURSUE, codes.FALL_BACK)
        for specials in ((), _SWIFT)
    ),
)
