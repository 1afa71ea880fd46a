"""What the referee asks of an edition: `start`, `offers` and `step`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from typing import ClassVar, Generic

from msgspec import Struct

from bot.rules.actions import Action
from bot.rules.catalogue import Catalogue
from bot.rules.equipment import ROLL_EFFECTS
from bot.rules.events import Event
from bot.rules.game import Casting, G, Wizard
from bot.rules.items import Effect, Item, RollKind, Uses
from bot.rules.lores import Lasts, Spell
from bot.rules.move import Choose, Move, Rule, Ruling
from bot.rules.odds import Odds, Question
from bot.rules.refusal import Refusal
from bot.rules.rolls import Dice, Side


class Offer(Struct, frozen=True):
    """An action that `step` accepts now."""

    action: Action
    odds: Odds | None = None
    more: bool = False  # It opens a picker.


class Edition(ABC, Generic[G]):
    id: ClassVar[str]
    catalogue: ClassVar[Catalogue]
    rules: ClassVar[Mapping[type[Action], Rule]]
    foreign_options: ClassVar[Mapping[type[Action], tuple[str, ...]]]  # Those that belong to another edition.
    house_rules: ClassVar[Mapping[str, bool]]  # With their defaults.
    effects: ClassVar[tuple[Effect, ...]]
    durations: ClassVar[tuple[Lasts, ...]]
    army_rolls: ClassVar[tuple[RollKind, ...]] = ()  # Made by the army as one, so every model's items count.
    state: type[G]

    def start(self, changes: Mapping[str, bool]) -> G:
        self.check_house_rules(changes)
        return self.state(house_rules=[rule for rule, on in {**self.house_rules, **changes}.items() if on])

    def offers(self, game: G, side: Side) -> list[Offer]:
        """The ways forward: the answers to an open prompt or, with none, the side's next moves."""
        return list(self.legal(game, side, self.candidates(game, side)))

    def step(self, game: G, side: Side, action: Action, dice: Dice, *, agreed: bool = True) -> tuple[G, list[Event]]:
        """The game after the action, and what happened. Raises `Refusal`, `Choose` or `NeedsConsent` before any die."""
        move = Move(self, game.copy(), side, dice, action.waive, agreed=agreed)
        late = [item for wizard in move.game.wizards for item in wizard.items if item.late and not item.revealed]
        try:
            list(self._ruling(move, action))
        except Choose:
            self.weigh(game, side, action)  # A picker with no legal option is a refusal.
            raise
        if move.game.turn == 0 and move.game.first is not None and not move.game.spell_prompts:
            self.next_turn(move)
        for item in late:
            if item.revealed:
                move.note("item-late", item=item.name)
        return move.game, move.events

    def weigh(self, game: G, side: Side, action: Action) -> Offer:
        """Checks an action without making it. Raises the `Refusal` that `step` would."""
        try:
            return self._checked(game, side, action)
        except Choose as choice:
            if not choice.some_legal:
                next(self.choices(game, side, choice))
            return Offer(action, more=True)

    def legal(self, game: G, side: Side, actions: Iterable[Action]) -> Iterator[Offer]:
        for action in actions:
            try:
                yield self.weigh(game, side, action)
            except Refusal:
                continue

    def promising(self, game: G, side: Side, actions: Iterable[Action]) -> Iterator[Offer]:
        """The legal actions that could succeed, and so are worth asking a player about."""
        return (offer for offer in self.legal(game, side, actions) if offer.odds is None or offer.odds.chance)

    def choices(self, game: G, side: Side, choice: Choose) -> Iterator[Offer]:
        """A picker's legal options. If it has none, raises the reason why its first is not."""
        refusals, found = [], False
        for option in choice.options:
            try:
                yield self.weigh(game, side, option)
                found = True
            except Refusal as refusal:
                refusals.append(refusal)
        if not found:
            raise refusals[0] if refusals else Refusal("nothing-to-choose")

    def expand(self, game: G, side: Side, action: Action) -> list[Offer]:
        """The picker that this action opens or, if it needs none, the action itself."""
        try:
            return [self._checked(game, side, action)]
        except Choose as choice:
            return list(self.choices(game, side, choice))

    def uses(self, bearer: Wizard, item: Item) -> Uses:
        """A standing bonus on a model that is no Wizard may be for that model alone, so a Wizard must declare it."""
        lent = bearer.kind == "other" and item.effect in ROLL_EFFECTS and item.on not in self.army_rolls
        return "at-will" if lent and item.uses == "always" else item.uses

    def check_house_rules(self, changes: Mapping[str, bool]) -> None:
        for rule in changes:
            if rule not in self.house_rules:
                raise Refusal("foreign-option", option=rule, edition=self.id)

    def _checked(self, game: G, side: Side, action: Action) -> Offer:
        """Runs the rule's first half alone."""
        return Offer(action, next(self._ruling(Move(self, game, side, waive=action.waive), action)))

    def _ruling(self, move: Move[G], action: Action) -> Ruling:
        rule = self.rules.get(type(action))
        if rule is None:
            raise Refusal("foreign-command", edition=self.id)
        for option in self.foreign_options.get(type(action), ()):
            if getattr(action, option) is not None:
                raise Refusal("foreign-option", option=option, edition=self.id)
        return rule(move, action)

    @abstractmethod
    def candidates(self, game: G, side: Side) -> Iterable[Action]:
        """What `offers` tries, in the order of the buttons. Illegal ones do no harm."""

    @abstractmethod
    def answers(self, game: G, side: Side) -> Iterable[Action]:
        """Candidates that answer the roll just made. They work with or without a prompt."""

    @abstractmethod
    def extras(self, game: G, side: Side) -> Iterable[Action]:
        """Candidates for the Options… menu."""

    @abstractmethod
    def next_turn(self, move: Move[G]) -> None: ...

    @abstractmethod
    def ask_next(self, move: Move[G]) -> None:
        """Opens the prompt that the last roll calls for, judging by public facts alone."""

    @abstractmethod
    def judge_again(self, move: Move[G], casting: Casting) -> None:
        """Judges a casting and its dispels on the dice that they already have."""

    @abstractmethod
    def innate_spells(self, wizard: Wizard) -> list[Spell]:
        """What a model knows with no roll."""

    @abstractmethod
    def ends_with_caster(self, spell: Spell) -> bool: ...

    @abstractmethod
    def pools(self, game: G) -> list[Event]:
        """The dice left, for every card."""

    @abstractmethod
    def standing(self, game: G) -> list[Event]:
        """What else the table should show, such as lock-outs."""

    @abstractmethod
    def outlook(self, game: G, question: Question) -> list[tuple[Event, Odds]]:
        """The odds of each way to make the roll, under this game's house rules."""
