"""The item effects that only The Old World has."""

from bot.rules.engine.move import Move
from bot.rules.model.items import Item
from bot.rules.model.rolls import Roll
from bot.rules.old_world import miscasts
from bot.rules.old_world.game import OldWorld
from bot.rules.old_world.timings import AfterRoll, ChoosesSpells, InPlaceOfMiscast, OnEnemyCast, OnMiscast


class ChooseSpells(ChoosesSpells, frozen=True, tag="choose-spells"):
    """Any of the lore's, its signature spell included."""


class RaiseValues(OnEnemyCast, frozen=True, tag="raise-values"):
    amount: int = 1

    def raises_value_by(self) -> int:
        return self.amount


class BreaksOnDouble(AfterRoll, frozen=True, tag="breaks-on-double"):
    def follow(self, move: Move[OldWorld], roll: Roll, item: Item) -> bool:
        """A re-roll wipes the first result, and with it the double that destroyed the item."""
        double, first_double = (roll.terms.summarise(faces).double for faces in (roll.faces, roll.first))
        if double == first_double or item.destroyed != first_double:
            return False
        item.destroyed = double
        move.note("item-destroyed" if double else "item-spared", item=item.name)
        return True


class RerollMiscastTable(OnMiscast, frozen=True, tag="reroll-miscast-table"):
    def answer(self, move: Move[OldWorld], roll: Roll, item: Item) -> None:
        roll.items += (item.name,)
        move.note("table-rerolled", item=item.name, total=sum(roll.miscast_dice))
        miscasts.roll_for(move, roll)


class SkipMiscastTable(InPlaceOfMiscast, frozen=True, tag="skip-miscast-table"):
    def answer(self, move: Move[OldWorld], roll: Roll, item: Item) -> None:
        roll.miscast_dice = ()
        miscasts.apply_row(roll)
        move.tell("table-skipped", item=item.name)
