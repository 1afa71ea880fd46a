"""The item effects that only 6th edition has."""

from bot.rules.effects.timings import BeforeRoll
from bot.rules.engine.move import Move
from bot.rules.model.game import Casting, Held, Wizard
from bot.rules.model.items import Effect, Item
from bot.rules.model.rolls import Draft, Part, d3
from bot.rules.sixth import casting as casting_rules
from bot.rules.sixth import codes
from bot.rules.sixth.game import Sixth
from bot.rules.sixth.timings import (
    AfterDispelWithoutRoll,
    GivesFreeDice,
    GivesSecondAttempt,
    OnDiceCap,
    PoolCount,
    WhenPoolsAreMade,
)

# The pools


class PowerDice(WhenPoolsAreMade, frozen=True, tag="power-dice"):
    amount: int = 1

    rolls = ("cast",)

    def count(self, pools: PoolCount, bearer: Wizard, item: Item) -> None:
        pools.power.append(Part("named", self.amount, item.name))


class PowerD3(WhenPoolsAreMade, frozen=True, tag="power-d3"):
    rolls = ("cast",)

    def roll(self, move: Move[Sixth], pools: PoolCount, item: Item) -> None:
        dice = d3(move.roll(1)[0])
        pools.power.append(Part("named", dice, item.name))
        move.note("pool-d3", item=item.name, count=dice)


class OwnPowerDice(WhenPoolsAreMade, frozen=True, tag="own-power-dice"):
    amount: int = 1

    rolls = ("cast",)

    def count(self, pools: PoolCount, bearer: Wizard, item: Item) -> None:
        pools.own_power.append((bearer, Part("named", self.amount, item.name)))


class DispelDice(WhenPoolsAreMade, frozen=True, tag="dispel-dice"):
    amount: int = 1

    rolls = ("dispel",)
    in_own_phase = False

    def count(self, pools: PoolCount, bearer: Wizard, item: Item) -> None:
        pools.dispel.append(Part("named", self.amount, item.name))


class StealDie(WhenPoolsAreMade, frozen=True, tag="steal-die"):
    amount: int = 1

    in_own_phase = False
    takes_dice = True

    def count(self, pools: PoolCount, bearer: Wizard, item: Item) -> None:
        if stolen := min(self.amount, sum(part.amount for part in pools.power)):
            pools.power.append(Part("named", -stolen, item.name))
            pools.dispel.append(Part("named", stolen, item.name))


# Casting


class DiceCap(OnDiceCap, frozen=True, tag="dice-cap"):
    amount: int = 1

    def cap(self, cap: int, pool: int) -> int:
        return cap + self.amount


class NoDiceCap(OnDiceCap, frozen=True, tag="no-dice-cap"):
    def cap(self, cap: int, pool: int) -> int:
        return max(cap, pool)


class NeverIrresistible(BeforeRoll, frozen=True, tag="never-irresistible"):
    catch = True

    def shape(self, roll: Draft, item: Item) -> None:
        if codes.NEVER_IRRESISTIBLE not in roll.provisos:
            roll.provisos += (codes.NEVER_IRRESISTIBLE,)


# Dispelling


class Resistance(GivesFreeDice, frozen=True, tag="resistance"):
    amount: int = 1

    def free_dice(self) -> int:
        return self.amount


class SecondAttempt(GivesSecondAttempt, frozen=True, tag="second-attempt"):
    """With any number of dice, as the first was."""


class Scroll(AfterDispelWithoutRoll, frozen=True, tag="scroll"):
    """Reading it ends the reader's own spell that remains in play."""

    ends_own_spell = True

    def follow(self, move: Move[Sixth], casting: Casting, held: Held[Effect]) -> None:
        casting_rules.let_go(move, held.bearer, "scroll")


class EatsSpell(AfterDispelWithoutRoll, frozen=True, tag="eats-spell"):
    """On a D6 of `needs` or more, the spell is lost for the game."""

    needs: int = 4

    def follow(self, move: Move[Sixth], casting: Casting, held: Held[Effect]) -> None:
        eaten = move.roll(1)[0] >= self.needs
        move.note("spell-eaten" if eaten else "spell-not-eaten", spell=casting.spell.name, needs=self.needs)
        if eaten and (caster := move.game.wizard(casting.wizard)):
            caster.spells = [spell for spell in caster.spells if spell.key != casting.spell.key]
            for source in caster.items:
                source.destroyed |= casting.spell in source.spells and source.revealed
