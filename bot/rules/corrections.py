"""Mending mistakes without new dice, and changing the house rules."""

from typing import Any

from msgspec.structs import replace

from bot.rules import actions as do
from bot.rules import casters, lasting, prompts
from bot.rules.game import Casting, Game, Wizard
from bot.rules.lores import Spell
from bot.rules.move import Move, Ruling
from bot.rules.refusal import Refusal
from bot.rules.rolls import Part, Roll, Terms, modifier_part


def set_rules(move: Move[Any], action: do.SetRules) -> Ruling:
    game: Game = move.game
    move.edition.check_house_rules(action.changes)
    changes = {rule: on for rule, on in action.changes.items() if on != (rule in game.house_rules)}
    if not changes:
        raise Refusal("no-change")
    if game.first is not None:
        move.need_consent()
    yield None
    game.house_rules = [rule for rule in move.edition.house_rules if changes.get(rule, rule in game.house_rules)]
    for rule, on in changes.items():
        move.tell("house-rule-on" if on else "house-rule-off", rule=rule)


def roll_to_fix(move: Move[Any], action: do.FixRoll) -> tuple[Casting, Roll]:
    """The roll meant: by default the player's own on the latest spell, or else the only one that it has."""
    game: Game = move.game
    kind = action.roll or ("cast" if action.value is not None else None)
    rolled = [casting for casting in game.castings if casting.last_roll.turn == game.turn or casting.id == game.open]
    rolled.sort(key=lambda casting: (casting.id == game.open, casting.moment))
    if rolled and action.spell is not None:
        rolled = [move.casting_for(action, rolled[::-1])]
    # Asked for one kind of roll, the latest spell is the latest that has one.
    for casting in reversed(rolled if kind else rolled[-1:]):
        if rolls := [roll for roll in _fixable(casting) if kind in (None, roll.kind)]:
            return casting, next((roll for roll in reversed(rolls) if roll.side == move.side), rolls[-1])
    raise Refusal("nothing-to-fix")


def _fixable(casting: Casting) -> list[Roll]:
    """A Bound spell that cannot fail still has a total for a dispel to beat."""
    cast = [casting.roll] if casting.spell.bound or not casting.roll.terms.automatic else []
    dispels = [roll for roll in casting.dispels if not roll.terms.automatic]
    return [roll for roll in (*cast, *dispels) if roll.turn == casting.last_roll.turn]


def fix_roll(move: Move[Any], action: do.FixRoll) -> Ruling:
    """Gives a roll the modifier, or a cast the casting value, that it should have had, and judges its dice again."""
    game: Game = move.game
    casting, roll = roll_to_fix(move, action)
    if action.value is not None and roll.kind != "cast":
        raise Refusal("value-needs-cast")
    if action.value is not None and roll.terms.automatic:
        raise Refusal("bound-takes-no-dice", spell=casting.spell.name)
    modifier = roll.modifier if action.modifier is None else action.modifier
    target = roll.terms.target if action.value is None else action.value
    if (modifier, target) == (roll.modifier, roll.terms.target):
        raise Refusal("no-change")
    if game.prompt and casting.id != game.open:
        raise Refusal("prompt-first", side=game.prompt.side)
    if roll.side != move.side:
        move.need_consent()
    yield None

    if modifier != roll.modifier:
        move.note("modifier-fixed", before=roll.modifier, after=modifier)
    if target != roll.terms.target:
        move.note("value-fixed", before=roll.terms.target, after=target)
        casters.correct_remembered(move, casting, target)
    judged = [each for each in (casting.roll, *casting.dispels) if each.turn == roll.turn]
    before = [(each.verdict, each.total) for each in judged]
    was_cast, stood = casting.roll.success, casting.stands
    roll.terms = replace(roll.terms, bonus=roll.terms.bonus + modifier - roll.modifier, target=target)
    roll.parts = (*(part for part in roll.parts if part.kind != "modifier"), *modifier_part(modifier))
    move.edition.judge_again(move, casting)
    for each, (verdict, total) in zip(judged, before, strict=True):
        if each is roll or (each.kind == "dispel" and casting.roll.success and each.verdict != verdict):
            move.note("was", verdict=verdict, total=total)
            move.tell_roll(casting, each)
    if casting.stands and not stood:
        lasting.remind(move, casting)
        lasting.end_if_caster_gone(move, casting)

    # A miscast's prompts stay as they are: no modifier touches a double.
    if game.prompt and game.prompt.kind not in ("dispel", "reroll"):
        return
    if casting.dispels:
        # A dispel that now fails may be worth a re-roll.
        reopens = casting.stands and not stood
    else:
        # A spell that was let through may be worth a dispel now that its total has fallen.
        easier = casting.roll.success and casting.roll.total < before[0][1]
        reopens = casting.roll.success != was_cast or easier
    if reopens and casting.id != game.open:
        prompts.open_roll(game, casting)
    if casting.id == game.open:
        _ask_again(move)


def _ask_again(move: Move[Any]) -> None:
    """Buttons already posted go on working if the same player is still asked the same thing."""
    game: Game = move.game
    before, game.prompt = game.prompt, None
    move.edition.ask_next(move)
    after = game.prompt
    if before and after and (before.side, before.kind) != (after.side, after.kind):
        game.moment = after.id = game.new_id()


def restore_spell(move: Move[Any], action: do.RestoreSpell) -> Ruling:
    """Puts a lasting spell in play: as it was cast, if that is still known, or as if in its caster's latest turn."""
    game: Game = move.game
    if game.turn == 0:
        raise Refusal("not-begun")
    wizard = move.wizard_for(action)
    spell = move.spell_for(replace(action, wizard=wizard.id), wizard.repertoire)
    if spell.lasts in ("instant", "unknown"):
        raise Refusal("does-not-last", spell=spell.name)
    cast = [each for each in game.castings if each.stands and (each.wizard, each.spell.key) == (wizard.id, spell.key)]
    if any(each.lasting for each in cast):
        raise Refusal("no-change")
    lasting.check_room(move)
    yield None
    if cast:
        cast[-1].spell, cast[-1].ended = spell, ""
    else:
        game.castings.append(_cast_earlier(game, wizard, spell))
    for item in wizard.items:
        item.revealed |= item.spell == spell
    move.tell("spell-restored", spell=spell.name, wizard=wizard.name)
    lasting.say_how_long(move, spell)


def _cast_earlier(game: Game, wizard: Wizard, spell: Spell) -> Casting:
    value = spell.values[0] if spell.values else spell.power or 0
    # Dated back a round if need be, so that it counts as no attempt of this turn's.
    turn = game.turn - (2 if game.active == wizard.side else 1)
    terms, parts = Terms(0, value, value, automatic=True), (Part("value", value),)
    roll = Roll(kind="cast", side=wizard.side, turn=turn, terms=terms, parts=parts, verdict="cast", success=True)
    return Casting(id=game.new_id(), wizard=wizard.id, caster=wizard.name, spell=spell, value=value, roll=roll)
