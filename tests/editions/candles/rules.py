from bot.rules.common import casters, declaring, dispels, lasting, roster
from bot.rules.effects.timings import BeforeRoll
from bot.rules.engine import prompts
from bot.rules.engine.odds import Odds, chances
from bot.rules.model import actions as do
from bot.rules.model.codes import ASK_DISPEL, EventCode, HouseRule
from bot.rules.model.game import Game
from bot.rules.model.refusal import Refusal
from bot.rules.model.rolls import CAST, DISPELLED, FAILED, NOT_DISPELLED, Draft, Part, Roll, declare_verdict, other

BLAZE = declare_verdict("blaze", "critical")
MANY_CANDLES = HouseRule("many_candles")


class Candles(Game, kw_only=True):
    candles: int = 0  # Each adds 1 to the next cast.


class Light(do.Action, frozen=True, tag="light"):
    prominent = True


class PerLevel(BeforeRoll, frozen=True, tag="per-level"):
    def shape(self, roll, item):
        roll.parts += [Part("named", part.amount, item.name) for part in roll.parts if part.kind == "level"]


def judge_cast(terms, dice):
    return BLAZE if dice.total >= 6 else CAST if terms.total(dice) >= terms.target else FAILED


def judge_dispel(terms, dice):
    return DISPELLED if terms.total(dice) >= terms.target else NOT_DISPELLED


JUDGES = {"cast": judge_cast, "dispel": judge_dispel}


def odds(kind, terms):
    return Odds(chances(JUDGES[kind], terms).success)


def light(move, action):
    prompts.check_may_move(move)
    prompts.check_own_turn(move)
    if move.game.candles and MANY_CANDLES not in move.game.house_rules:
        move.forbid("one-candle")
    yield None
    move.game.candles += 1
    move.tell("lit", side=move.side)


def cast(move, action):
    prompts.check_may_move(move)
    prompts.check_own_turn(move)
    wizard, spell = casters.caster_and_spell(move, action)
    roster.check_able(move, wizard)
    if any(casting.spell.key == spell.key for casting in move.game.attempts(wizard)):
        move.forbid("spell-tried", wizard=wizard.name, spell=spell.name)
    value = action.value or min(spell.values, default=4)
    draft = Draft(1, value, [Part("level", wizard.level), Part("base", move.game.candles)], plain=True)
    effects = [*declaring.source(move, wizard, spell), *_shaped(move, action, draft, [wizard], "cast", spell)]
    yield odds("cast", draft.terms())
    prompts.move_on(move)
    lasting.end_where(move, "recast", lambda old: old.wizard == wizard.id)
    move.game.candles = 0
    casting = casters.attempt(move, wizard, spell, draft.terms(), draft.parts, value=value, target="")
    _throw(move, casting, casting.roll, effects)


def dispel(move, action):
    prompts.check_may_move(move)
    if (casting := dispels.just_cast(move, action)) is None:
        raise Refusal("nothing-to-dispel")
    dispels.check_first_attempt(casting)
    dispels.check_stoppable(move, casting)
    draft = Draft(1, casting.roll.total, plain=True)
    effects = _shaped(move, action, draft, move.army, "dispel", casting.spell)
    yield odds("dispel", draft.terms())
    roll = Roll(kind="dispel", side=move.side, turn=move.game.turn, terms=draft.terms(), parts=tuple(draft.parts))
    casting.dispels.append(roll)
    _throw(move, casting, roll, effects)


def _shaped(move, action, draft, bearers, kind, spell):
    effects = declaring.acting(move, declaring.named(move, action.item, bearers), bearers, (BeforeRoll,), kind, spell)
    declaring.shape(draft, effects, action.modifier)
    return effects


def _throw(move, casting, roll, effects):
    declaring.use_up(move, roll, effects)
    roll.faces = move.roll(roll.terms.dice + roll.terms.d3s)
    roll.judge(JUDGES[roll.kind])
    move.tell_roll(casting, roll, odds(roll.kind, roll.terms))
    prompts.open_roll(move.game, casting)
    ask_next(move)


def ask_next(move):
    casting = move.game.open_casting
    if casting and casting.stands and not casting.dispels and not casting.roll.unstoppable:
        prompts.ask(move.game, other(casting.side), ASK_DISPEL, spell=casting.spell.name, needs=casting.roll.total)


def decline(move, action):
    if not prompts.asked(move):
        raise Refusal("no-prompt")
    yield None
    prompts.decline(move)


def end_turn(move, action):
    prompts.check_may_move(move)
    prompts.check_own_turn(move)
    yield None
    prompts.move_on(move)
    next_turn(move)


def next_turn(move):
    move.game.turn, move.game.candles = move.game.turn + 1, 0
    move.tell(EventCode.TURN_BEGINS, side=move.game.active, round=move.game.round)
    lasting.forget_old_castings(move.game, lambda casting: True)
