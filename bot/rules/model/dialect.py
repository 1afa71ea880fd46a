"""What the list builders call things in one edition."""

import re
from collections.abc import Mapping
from typing import Literal

from msgspec import Struct, field

from bot.rules.model.codes import ArmyTrait
from bot.rules.model.game import Kind
from bot.rules.model.items import Effect


class KnownUnit(Struct, frozen=True, forbid_unknown_fields=True):
    """What a unit has without its list saying so."""

    name: str
    army: str
    # With no Level printed: is it a Wizard all the same, one if it is given a lore, or none, since a Level is bought?
    wizard: Literal["always", "maybe", "bought", "never"] = "never"
    lists: tuple[str, ...] = ()  # The faction lists that it may trade from.
    one_of: bool = False  # Its player picks one of those.
    rules: tuple[str, ...] = ()  # As a list would print them.
    option: bool = False  # A mount or an upgrade, which is listed among a unit's options.
    common_name: bool = False  # Other armies may have a unit of this name.
    two_levels: bool = False  # Its list rightly prints two Levels.


class Spelling(Struct, frozen=True, forbid_unknown_fields=True):
    """What else an army, a lore, a unit or an item is called."""

    name: str
    de: str = ""
    fr: str = ""
    es: str = ""
    it: str = ""
    pl: str = ""
    zh: str = ""
    also: tuple[str, ...] = ()

    @property
    def others(self) -> list[str]:
        return [name for name in (self.de, self.fr, self.es, self.it, self.pl, self.zh, *self.also) if name]


class Dialect(Struct, frozen=True, eq=False):
    """But for `title`, patterns match whole names, after `names.fold`."""

    system_ids: tuple[str, ...] = ()  # In New Recruit and BattleScribe.
    title: re.Pattern[str] = re.compile("(?!)")  # Searched for in a game's name or a text's headings, in lower case.
    bound_spells: tuple[str, ...] = ()  # Those that the catalogue lacks, for formats with no rule text.
    extra_level: tuple[str, ...] = ()  # The import adds the Level, and so does not give the item.
    unit_rules: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # By unit, or army and unit.
    armies: Mapping[ArmyTrait, tuple[str, ...]] = field(default_factory=dict)  # Those that have each trait.
    # Models that give an army with no Wizard the trait. Beside a Wizard, they are more likely allies.
    models: Mapping[ArmyTrait, tuple[Kind, ...]] = field(default_factory=dict)

    # From here on, names are as the catalogue spells them.
    units: tuple[KnownUnit, ...] = ()
    spellings: tuple[Spelling, ...] = ()
    # Magic items that have nothing to do with casting. An edition that lists them vouches that its catalogue has all
    # the rest, so a strange name in a text is then taken for ordinary gear, unless it sounds magical.
    ordinary: tuple[str, ...] = ()
    unsourced: tuple[str, ...] = ()  # Names that may touch magic, for all we know.
    troop_rules: tuple[str, ...] = ()  # So common that they alone earn no model a place.
    kind_rules: tuple[str, ...] = ()  # A Runesmith or the like has these by its kind, and needs no item.
    level_offers: tuple[str, ...] = ()  # Rules that let a model buy a Level, and are printed whether or not it did.
    two_lores: tuple[str, ...] = ()  # Items whose bearer has a second lore.
    lore_items: tuple[str, ...] = ()  # Items that draw on a lore, which set-up asks for if the list names none.
    includes: Mapping[str, str] = field(default_factory=dict)  # By item, a rule that is among its effects already.
    stacking: tuple[str, ...] = ()  # Items that always apply, and whose copies add up.
    passive: tuple[type[Effect], ...] = ()  # Effects that the players can see to without the model.
