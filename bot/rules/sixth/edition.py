"""6th edition, as the referee sees it."""

from collections.abc import Iterator
from typing import ClassVar

from bot.rules import actions as do
from bot.rules import common, dispels, equipment, prompts
from bot.rules.catalogue import Catalogue
from bot.rules.edition import Edition
from bot.rules.events import Event
from bot.rules.game import Casting, Wizard
from bot.rules.lores import Spell
from bot.rules.move import Move
from bot.rules.odds import Odds, Question
from bot.rules.refusal import Refusal
from bot.rules.rolls import Side, Terms
from bot.rules.sixth import casting, dispelling, fixes, judging, miscasts, phase, pools, rerolls, set_up
from bot.rules.sixth.game import Sixth

_ROWS = 6  # Of odds, where no Level or number of dice is given.


class SixthEdition(Edition[Sixth]):
    id = "sixth"
    state = Sixth
    catalogue = Catalogue(__package__)
    rules: ClassVar = {
        **common.RULES,
        do.SetArmy: set_up.set_army,
        do.GenerateSpells: set_up.generate_spells,
        do.Trade: set_up.trade,
        do.Begin: set_up.begin,
        do.BeginPhase: phase.begin_phase,
        do.Cast: phase.first_action(casting.cast),
        do.Dispel: phase.unless_leftover(dispelling.dispel),
        do.Reroll: rerolls.reroll,
        do.ApplyMiscast: miscasts.apply_effect,
        do.Pass: phase.decline,
        do.EndTurn: phase.unless_leftover(phase.end_phase),
        do.FixRoll: fixes.fix_roll,
        do.FixPool: pools.fix_pool,
    }
    foreign_options: ClassVar = {
        do.Dispel: ("channel",),
        do.FixPool: ("wizard",),
        do.GiveItem: ("value",),
        do.Learn: ("category",),
    }
    house_rules: ClassVar = {"runelord_two": False, "ones_win": False, "same_phase_dispel": False, **common.HOUSE_RULES}
    effects = (
        *dispelling.EFFECTS,
        *equipment.REROLLS,
        "auto-dispel",
        *casting.CAP_EFFECTS,
        *pools.POOL_EFFECTS,
        "extra-spell",
        "bound",
    )
    durations = ("instant", "remains-in-play", "one-turn", "until-dispelled")
    army_rolls = ("dispel",)

    def candidates(self, game: Sixth, side: Side) -> Iterator[do.Action]:
        if game.prompt and game.prompt.side == side:
            if game.prompt.kind == "leftover":
                yield from dispels.later_candidates(game, side)
            elif game.prompt.kind == "free-cast":
                yield from _casts(game, side)
            elif game.prompt.kind in prompts.MISCAST_PROMPTS:
                yield from (do.ApplyMiscast(effect) for effect in miscasts.MENU)
            else:
                yield from self.answers(game, side)
            yield do.Pass()
        elif not game.prompt:
            yield from set_up.candidates(game, side)
            if game.turn and game.active == side and game.phase == "due":
                yield do.BeginPhase()
            elif game.turn and game.active == side:
                yield from _casts(game, side)
                yield from dispels.later_candidates(game, side)
                if game.applied and game.open is not None:
                    yield do.ApplyMiscast()
                yield do.EndTurn()

    def answers(self, game: Sixth, side: Side) -> Iterator[do.Action]:
        if open_casting := game.open_casting:
            if open_casting.last_roll.side == side:
                yield from phase.second_chances(game, side)
            elif open_casting.side != side and open_casting.stands:
                yield from dispelling.answers(game, side)

    def extras(self, game: Sixth, side: Side) -> Iterator[do.Action]:
        yield from (do.ApplyMiscast(), *common.extras())
        if game.turn == 0:
            yield from (
                do.SetArmy(dwarfs=not game.armies[side].dwarfs),
                do.SetArmy(own_miscasts=not game.armies[side].own_miscasts),
            )

    def next_turn(self, move: Move[Sixth]) -> None:
        phase.next_turn(move)

    def ask_next(self, move: Move[Sixth]) -> None:
        phase.ask_next(move)

    def judge_again(self, move: Move[Sixth], casting: Casting) -> None:
        fixes.judge_again(move.game, casting)

    def innate_spells(self, wizard: Wizard) -> list[Spell]:
        lore = self.catalogue.lores.get(wizard.lore)
        return [spell for spell in lore.spells if lore.kind == "whole" or spell.number == 0] if lore else []

    def ends_with_caster(self, spell: Spell) -> bool:
        return not spell.outlives_caster

    def pools(self, game: Sixth) -> list[Event]:
        return pools.readout(game)

    def standing(self, game: Sixth) -> list[Event]:
        lines = [Event("army-dwarfs", {"side": side}) for side, army in enumerate(game.armies) if army.dwarfs]
        lines += [
            Event("army-own-miscasts", {"side": side}) for side, army in enumerate(game.armies) if army.own_miscasts
        ]
        lines += [
            Event("silenced", {"wizard": wizard.name, "until": until})
            for wizard in game.wizards
            if (until := game.silence(wizard))
        ]
        return lines

    def outlook(self, game: Sixth, question: Question) -> list[tuple[Event, Odds]]:
        if question.level and question.roll == "dispel":
            raise Refusal("foreign-option", option="level", edition=self.id)
        capped = question.level + 1 if question.level else _ROWS
        pools.check_count(question.dice or capped)
        rows = []
        for dice in range(1, (question.dice or capped) + 1):
            terms = Terms(dice, question.value, question.modifier, ones_win="ones_win" in game.house_rules)
            odds = judging.odds(question.roll, terms, judging.MISCAST_TABLE)
            rows.append((Event("odds-dice", {"count": dice}), odds))
        return rows


def _casts(game: Sixth, side: Side) -> Iterator[do.Action]:
    return (do.Cast(wizard.id, spell.key) for wizard in game.army_of(side) for spell in wizard.repertoire)
