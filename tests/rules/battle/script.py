"""Rolls a phrase by an edition's rules, on scripted dice."""

import pytest

from bot.dice.phrases.reading import read
from bot.rules.common.battle import rolling
from bot.rules.editions import EDITIONS
from bot.rules.model.battle.results import Cup
from bot.rules.model.refusal import Refusal


def roll(edition, phrase, faces=""):
    """Every one of the faces must be drawn, and no more. Spaces among them only help the reader."""
    script = [int(face) for face in faces if face != " "]
    result = rolling.roll(EDITIONS[edition], read(phrase)[0].ask, Cup(lambda n: tuple(script.pop(0) for _ in range(n))))
    assert not script
    return result


def outcome(edition, phrase, faces=""):
    """The headline and its numbers, and then those of any loss."""
    result = roll(edition, phrase, faces)
    loss = result.gist.facts.values() if result.gist and result.wounds else ()
    return " ".join(map(str, (result.headline.code, *result.headline.facts.values(), *loss)))


def refusal(edition, phrase):
    with pytest.raises(Refusal) as refused:
        roll(edition, phrase)
    return refused.value.code
