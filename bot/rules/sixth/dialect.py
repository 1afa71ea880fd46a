"""What the list builders call things in 6th edition."""

import re

from bot.rules.model.dialect import Dialect
from bot.rules.sixth.codes import DWARFS, OWN_MISCASTS

DIALECT = Dialect(
    system_ids=("6d8e-38d9-3c69-febf", "0d13-7737-ea86-4662"),
    title=re.compile(r"(?:warhammer|whfb|wfb)[a-z :-]{1,20}6th\b"),
    unit_rules={
        "high el(f|ves) (arch ?)?mage": ("High Elf Mage",),
        "dark el(f|ves) (high )?sorceress": ("Dark Elf Sorceress",),
        r"(\w+ generation )?slann( mage priest)?( \w+ generation)?": ("Slann",),
        "warrior priest( of sigmar)?": ("Warrior Priest",),
        "liche priest": ("Liche Priest",),
        "liche high priest": ("Liche High Priest",),
    },
    armies={
        DWARFS: (r"(dwarfs|dwarves|dwarfen mountain holds)( \d.*)?",),
        OWN_MISCASTS: (r"orcs (and )?goblins( \d.*)?", r"ogre kingdoms( \d.*)?"),
    },
    models={DWARFS: ("runesmith", "runelord", "anvil")},
)
