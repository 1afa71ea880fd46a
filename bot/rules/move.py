"""One action on its way through the rules.

A rule is a generator in two halves. The first only checks, and may refuse or ask for a choice. It then yields
the odds of the roll, or None. The second half rolls the dice and changes the game. Offers run the first half
alone, so a button and its action cannot disagree, and no refusal can follow a die.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, Generic, NoReturn

from msgspec.structs import replace

from bot.rules import names
from bot.rules.actions import Action, Ref
from bot.rules.events import Event
from bot.rules.game import Casting, G, Wizard
from bot.rules.lores import Spell
from bot.rules.odds import Odds
from bot.rules.refusal import Fact, Refusal, RuleRefusal
from bot.rules.rolls import Dice, Faces, Part, Roll, Side

if TYPE_CHECKING:
    from bot.rules.edition import Edition

Ruling = Iterator[Odds | None]
Rule = Callable[["Move[Any]", Any], Ruling]


class Choose(Exception):
    """The action lacks a choice. The player reads `choose-<code>` over those options that prove legal."""

    def __init__(self, code: str, options: Iterable[Action], *, some_legal: bool = False) -> None:
        super().__init__(code)
        self.code = code
        self.options = options
        self.some_legal = some_legal  # Saves an offer from trying them.


class NeedsConsent(Exception):
    """The action stands only if the opponent agrees. It rolls no dice, so they can be shown what it would do."""


def no_dice(count: int) -> NoReturn:
    raise AssertionError(f"{count} dice were asked for where none may be rolled")


class Move(Generic[G]):
    def __init__(
        self,
        edition: "Edition[G]",
        game: G,
        side: Side,
        dice: Dice = no_dice,
        waive: tuple[str, ...] = (),
        *,
        agreed: bool = True,
    ) -> None:
        self.edition = edition
        self.game = game
        self.side = side
        self.waive = waive
        self.agreed = agreed
        self.events: list[Event] = []
        self._dice = dice
        self._unshown: Faces = ()

    # Checking

    def forbid(self, code: str, /, **facts: Fact) -> None:
        """Refuses on a game rule, unless the player has chosen to do it anyway."""
        if code not in self.waive:
            raise RuleRefusal(code, **facts)
        self.note_once("waived", refusal=code, **facts)

    def need_consent(self) -> None:
        if not self.agreed:
            raise NeedsConsent

    @property
    def army(self) -> list[Wizard]:
        return self.game.army_of(self.side)

    def wizard(self, ref: Ref | None) -> Wizard:
        """One of the acting side's models."""
        if isinstance(ref, str):
            return names.find("wizard", ref, self.army, lambda wizard: (wizard.name,))
        wizard = self.game.wizard(ref)
        if wizard is None or wizard.side != self.side:
            raise Refusal("wizard-gone")
        return wizard

    def wizard_for(self, action: Any) -> Wizard:
        """The model that the action names, or a picker of them."""
        if action.wizard is not None:
            return self.wizard(action.wizard)
        if not self.army:
            raise Refusal("no-wizards")
        raise Choose("wizard", (replace(action, wizard=wizard.id) for wizard in self.army))

    def spell_for(self, action: Any, spells: list[Spell], field: str = "spell") -> Spell:
        """The one of these spells that the action names, or a picker of them."""
        ref = getattr(action, field)
        if ref is None:
            raise Choose("spell", (replace(action, **{field: spell.key}) for spell in spells))
        if isinstance(ref, str):
            return names.find("spell", ref, spells, lambda spell: spell.names)
        for spell in spells:
            if spell.key == ref:
                return spell
        raise Refusal("spell-gone")

    def casting_for(self, action: Any, castings: list[Casting]) -> Casting:
        """The one of these castings that the action names, or a picker of them."""
        if action.spell is None:
            raise Choose("spell", (replace(action, spell=casting.id) for casting in castings))
        if isinstance(action.spell, str):
            return names.find("casting", action.spell, castings, lambda casting: casting.names)
        for casting in castings:
            if casting.id == action.spell:
                return casting
        raise Refusal("spell-gone")

    # Doing

    def roll(self, count: int) -> Faces:
        """Draws dice, which the next event shows."""
        faces = self._dice(count) if count else ()
        self._unshown += faces
        return faces

    def tell(self, code: str, /, **facts: Fact) -> None:
        self._record(Event(code, facts))

    def note(self, code: str, /, **facts: Fact) -> None:
        self._record(Event(code, facts, aside=True))

    def note_once(self, code: str, /, **facts: Fact) -> None:
        if Event(code, facts, aside=True) not in self.events:
            self.note(code, **facts)

    def whisper(self, code: str, /, **facts: Fact) -> None:
        self._record(Event(code, facts, secret=True))

    def tell_sum(self, code: str, parts: Iterable[Part], /, **facts: Fact) -> None:
        self._record(Event(code, facts, parts=tuple(parts), aside=True))

    def tell_roll(self, casting: Casting, roll: Roll, odds: Odds | None = None) -> None:
        wizard = self.game.wizard(roll.wizard)
        facts: dict[str, Fact] = {
            "side": roll.side,
            "wizard": wizard.name if wizard else "",
            "level": wizard.level if wizard else 0,
            "spell": casting.spell.name,
            "target": casting.target,
            "verdict": roll.verdict,
            "total": roll.total,
            "against": roll.terms.target,
        }
        chance = float(odds.chance) if odds and not roll.terms.automatic else None
        self._record(Event(roll.kind, facts, roll=replace(roll), chance=chance))

    def amend_roll(self, place: int, roll: Roll) -> None:
        """Brings a roll's event up to date with what the Miscast table then made of it."""
        self.events[place] = replace(self.events[place], roll=replace(roll))

    def _record(self, event: Event) -> None:
        self.events.append(replace(event, dice=self._unshown) if self._unshown else event)
        self._unshown = ()
