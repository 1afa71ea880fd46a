"""What the list builders call things in one edition."""

import re
from collections.abc import Mapping

from msgspec import Struct, field

from bot.rules.model.codes import ArmyTrait
from bot.rules.model.game import Kind


class Dialect(Struct, frozen=True):
    """But for `title`, patterns match whole names, after `names.fold`."""

    system_ids: tuple[str, ...] = ()  # In New Recruit and BattleScribe.
    title: re.Pattern[str] = re.compile("(?!)")  # Searched for in a game's name or a text's headings, in lower case.
    bound_spells: tuple[str, ...] = ()  # Those that the catalogue lacks, for formats with no rule text.
    extra_level: tuple[str, ...] = ()
    unit_rules: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # By unit, or army and unit.
    armies: Mapping[ArmyTrait, tuple[str, ...]] = field(default_factory=dict)  # Those that have each trait.
    # Models that give an army with no Wizard the trait. Beside a Wizard, they are more likely allies.
    models: Mapping[ArmyTrait, tuple[Kind, ...]] = field(default_factory=dict)
