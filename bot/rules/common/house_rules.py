"""Changing the house rules."""

from typing import Any

from bot.rules.engine.move import Move, Procedure
from bot.rules.model import actions as do
from bot.rules.model.game import Game
from bot.rules.model.refusal import Refusal


def set_rules(move: Move[Any], action: do.SetRules) -> Procedure:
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
