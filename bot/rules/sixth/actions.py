"""6th edition's own actions. Tags and field names are in the journal and in posted buttons: never rename one."""

from bot.rules.model.actions import Action, ArmyAction, MomentAction, Phrase
from bot.rules.model.game import Game
from bot.rules.sixth.codes import MiscastEffect


class SetArmy(ArmyAction, frozen=True, tag="army"):
    dwarfs: bool | None = None
    own_miscasts: bool | None = None

    def verb(self, game: Game) -> str:
        if self.dwarfs is not None:
            return "dwarfs" if self.dwarfs else "not-dwarfs"
        return "own-miscasts" if self.own_miscasts else "common-miscasts"


class BeginPhase(Action, frozen=True, tag="phase"):
    rolls_dice = True
    prominent = True

    def moves_on(self) -> bool:
        return True


class ApplyMiscast(MomentAction, frozen=True, tag="miscast"):
    effect: MiscastEffect | None = None
    dice: int | None = None

    def needs_verb(self) -> bool:
        return self.effect is None

    def phrases(self) -> dict[str, Phrase]:
        return {"effect": Phrase(f"miscast-{self.effect}")} if self.effect else {}
