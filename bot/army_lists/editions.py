"""What the builders call things in each edition. Patterns match whole names, after `names.fold`."""

import re
from collections.abc import Mapping

from msgspec import Struct, field

from bot.rules.game import Kind

DWARFS = re.compile(r"(dwarfs|dwarves|dwarfen mountain holds)( \d.*)?")
KINDS: dict[Kind, re.Pattern[str]] = {
    "runesmith": re.compile("(dwarf )?rune ?smith"),
    "runelord": re.compile("(dwarf )?rune ?lord"),
    "anvil": re.compile("anvil of doom"),
}
# Only so that these are not reported as unknown magic items.
MUNDANE = re.compile(
    r"wizard|(army )?general|hierophant|(battle )?standard bearer|musician|champion|on foot|barding|shields?"
    r"|((two|additional) )?hand weapons?|great weapons?|(light|heavy|full plate) armour|none"
)


class Pools(Struct, frozen=True):
    """How dice are counted, to check a list's own totals. A Wizard adds a Power die for each Level."""

    base: int
    dwarf_dispel_base: int
    dispel_by_level: tuple[int, ...]
    dispel_by_kind: Mapping[Kind, int]


class Edition(Struct, frozen=True):
    system_ids: tuple[str, ...]  # In New Recruit and BattleScribe.
    title: re.Pattern[str]  # Searched for in a game's name or a text's headings, in lower case.
    bound_spells: tuple[str, ...] = ()  # Those that the catalogue lacks, for formats with no rule text.
    extra_level: tuple[str, ...] = ()
    unit_rules: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # By unit, or army and unit.
    own_miscasts: tuple[str, ...] = ()  # Armies.
    pools: Pools | None = None


EDITIONS = {
    "old-world": Edition(
        system_ids=("sys-31d1-bf57-53ea-ad55",),
        title=re.compile(r"warhammer\W{1,3}the old world|old.world.builder"),
        bound_spells=("cursed coven", "engine of the gods", "solar engine"),
        extra_level=("master of the black arts",),
    ),
    "sixth": Edition(
        system_ids=("6d8e-38d9-3c69-febf", "0d13-7737-ea86-4662"),
        title=re.compile(r"(?:warhammer|whfb|wfb)[a-z :-]{1,20}6th\b"),
        unit_rules={
            "high el(f|ves) (arch ?)?mage": ("High Elf Mage",),
            "dark el(f|ves) (high )?sorceress": ("Dark Elf Sorceress",),
            r"(\w+ generation )?slann( mage priest)?( \w+ generation)?": ("Slann",),
            "warrior priest( of sigmar)?": ("Warrior Priest", "Prayer"),
            "liche priest": ("Priest's Incantation",),
            "liche high priest": ("High Priest's Incantation",),
        },
        own_miscasts=(r"orcs (and )?goblins( \d.*)?", r"ogre kingdoms( \d.*)?"),
        pools=Pools(
            base=2,
            dwarf_dispel_base=4,
            dispel_by_level=(0, 1, 1, 2, 2),
            dispel_by_kind={"runesmith": 1, "runelord": 1, "anvil": 1},
        ),
    ),
}


def edition_named(title: str, system_id: str = "") -> str:
    """The edition that an id or, failing that, a title names; empty if neither does."""
    title = " ".join(title.lower().split())
    by_id = (key for key, edition in EDITIONS.items() if system_id in edition.system_ids)
    by_title = (key for key, edition in EDITIONS.items() if edition.title.search(title))
    return next(by_id, "") or next(by_title, "")
