from typing import ClassVar

from bot.rules.model import actions as do
from bot.rules.sixth import codes
from bot.rules.sixth.edition import SixthEdition
from bot.rules.sixth.timings import WhenPoolsAreMade


class Hush(WhenPoolsAreMade, frozen=True, tag="hush"):
    """The enemy's Power pool loses its base dice."""

    in_own_phase = False
    takes_dice = True

    def count(self, pools, bearer, item):
        pools.power[:] = [part for part in pools.power if part.kind != "base"]


class SeventhEdition(SixthEdition):
    id = "seventh"
    house_rules: ClassVar = {**SixthEdition.house_rules, codes.ONES_WIN: True}
    rules: ClassVar = {action: rule for action, rule in SixthEdition.rules.items() if action is not do.RestoreSpell}
    item_effects = (*SixthEdition.item_effects, Hush)

    def ends_with_caster(self, spell):
        return True
