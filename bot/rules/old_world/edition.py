"""The Old World, as the referee sees it."""

from collections.abc import Iterator
from typing import ClassVar

from msgspec.structs import replace

from bot.rules import actions as do
from bot.rules import common, dispels, equipment
from bot.rules.catalogue import Catalogue
from bot.rules.edition import Edition
from bot.rules.events import Event
from bot.rules.game import Casting, Wizard
from bot.rules.lores import Spell
from bot.rules.move import Move
from bot.rules.odds import Odds, Question
from bot.rules.old_world import casting, channelling, dispelling, judging, pools, rerolls, rolling, set_up, turns
from bot.rules.old_world.game import OldWorld
from bot.rules.refusal import Refusal
from bot.rules.rolls import Side, Terms
from bot.rules.roster import LEVELS


class OldWorldEdition(Edition[OldWorld]):
    id = "old-world"
    state = OldWorld
    catalogue = Catalogue(__package__)
    rules: ClassVar = {
        **common.RULES,
        do.ChannelPool: set_up.channel_pool,
        do.GenerateSpells: set_up.generate_spells,
        do.PickSpell: set_up.pick_spell,
        do.Trade: set_up.trade,
        do.Begin: set_up.begin,
        do.ChannelSpell: channelling.channelled_spell,
        do.Magnify: channelling.magnify,
        do.Luck: channelling.luck,
        do.Cast: casting.cast,
        do.Dispel: dispelling.dispel,
        do.Reroll: rerolls.reroll,
        do.Pass: turns.decline,
        do.EndTurn: turns.end_turn,
        do.FixRoll: casting.fix_roll,
        do.FixPool: pools.fix_pool,
    }
    foreign_options: ClassVar = {do.Cast: ("dice",), do.Dispel: ("dice", "resistance"), do.FixPool: ("pool",)}
    house_rules: ClassVar = {"channelling": True, "full_level": False, "uncapped_attempts": False, **common.HOUSE_RULES}
    effects = (
        *equipment.ROLL_EFFECTS,
        *rerolls.EFFECTS,
        "auto-dispel",
        "raise-values",
        "extra-spell",
        "choose-spells",
        "make-wizard",
        "bound",
    )
    durations = (
        "instant",
        "remains-in-play",
        "end-of-turn",
        "end-of-combat-phase",
        "next-start-of-turn",
        "end-of-next-start-of-turn",
        "rest-of-game",
    )

    def candidates(self, game: OldWorld, side: Side) -> Iterator[do.Action]:
        if game.prompt and game.prompt.side == side:
            yield from self.answers(game, side)
            if game.prompt.kind == "dispel" and game.channelling:
                yield do.Magnify()
            yield do.Pass()
        elif not game.prompt:
            yield from set_up.candidates(game, side)
            if game.turn:
                yield from casting.candidates(game, side)
            if game.turn and game.active == side:
                yield from dispels.later_candidates(game, side)
                yield do.EndTurn()

    def answers(self, game: OldWorld, side: Side) -> Iterator[do.Action]:
        if open_casting := game.open_casting:
            own_roll = open_casting.last_roll.side == side
            yield from turns.reroll_answers(game, side) if own_roll else turns.dispel_answers(game, side)

    def extras(self, game: OldWorld, side: Side) -> Iterator[do.Action]:
        yield do.Magnify()
        yield from common.extras()

    def next_turn(self, move: Move[OldWorld]) -> None:
        turns.next_turn(move)

    def ask_next(self, move: Move[OldWorld]) -> None:
        turns.ask_next(move)

    def judge_again(self, move: Move[OldWorld], casting: Casting) -> None:
        if casting.turn == casting.last_roll.turn:
            judging.judge(casting.roll)
            rolling.tell_tier(move, casting)
        for roll in casting.dispels:
            if not roll.later:
                roll.terms = replace(roll.terms, target=judging.casting_result(casting))
            judging.judge(roll)

    def innate_spells(self, wizard: Wizard) -> list[Spell]:
        lore = self.catalogue.lores.get("strike-the-runes" if wizard.kind == "anvil" else wizard.lore)
        return list(lore.spells) if lore and lore.kind == "whole" else []

    def ends_with_caster(self, spell: Spell) -> bool:
        return spell.lasts == "remains-in-play"

    def pools(self, game: OldWorld) -> list[Event]:
        return pools.readout(game)

    def standing(self, game: OldWorld) -> list[Event]:
        lines = []
        for side in (0, 1):
            for roll in game.rolls(side):
                wizard = game.wizard(roll.wizard)
                if roll.stops:
                    name = wizard.name if wizard else ""
                    lines.append(Event("stopped", {"who": roll.stops, "wizard": name, "side": side, "roll": roll.kind}))
                elif roll.kind == "dispel" and roll.wizard is None:
                    lines.append(Event("fated-used", {"side": side}))
        return lines

    def outlook(self, game: OldWorld, question: Question) -> list[tuple[Event, Odds]]:
        if question.dice is not None:
            raise Refusal("foreign-option", option="dice", edition=self.id)
        rows = []
        for level in LEVELS if question.level is None else (question.level,):
            terms = Terms(2, question.value, game.level_bonus(level) + question.modifier, keep=2)
            rows.append((Event("odds-level", {"level": level}), judging.odds(question.roll, terms, game.channelling)))
            if question.roll == "dispel" and game.channelling:
                channelled = judging.odds("dispel", replace(terms, dice=3), lucky=True)
                rows.append((Event("odds-channelled", {"level": level}), channelled))
        if question.roll == "dispel":
            rows.append((Event("odds-fated"), judging.odds("dispel", Terms(2, question.value, keep=2, safe=True))))
        return rows
