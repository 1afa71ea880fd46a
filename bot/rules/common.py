"""The actions that mean the same in every edition."""

from collections.abc import Iterator, Mapping

from bot.rules import actions as do
from bot.rules import corrections, equipment, lasting, learning, prompts, roster, spellbook
from bot.rules.move import Rule

RULES: Mapping[type[do.Action], Rule] = {
    do.AddWizard: roster.add,
    do.Muster: roster.muster,
    do.RemoveWizard: roster.remove,
    do.SetState: roster.set_state,
    do.GiveItem: equipment.give,
    do.TakeItem: equipment.take,
    do.KeepSpells: spellbook.keep,
    do.Learn: learning.learn,
    do.Forget: learning.forget,
    do.NoDispels: prompts.no_dispels,
    do.EndSpell: lasting.end_spell,
    do.SetRules: corrections.set_rules,
    do.FixRoll: corrections.fix_roll,
    do.RestoreSpell: corrections.restore_spell,
}
HOUSE_RULES: Mapping[str, bool] = {"table_dice": False, "odds": True}


def extras() -> Iterator[do.Action]:
    yield from (do.SetState(), do.EndSpell(), do.NoDispels(), do.NoDispels(on=False))
