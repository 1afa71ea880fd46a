"""The numbers of an ask that can be given late, or put right: each by its name, and whom a change of it helps."""

from collections.abc import Mapping

from msgspec.structs import astuple, replace

from bot.rules.model.battle.asks import NO_SAVE, Ask, Attack, Count, Distance, Saves, Score, Test
from bot.rules.model.battle.codes import ANY, BREAK, HIT, SAVES, WOUND

AP, TOUGHNESS, VALUE, LOST_BY, MOVEMENT = "ap", "toughness", "value", "lost_by", "movement"
BALLISTIC_SKILL, OWN_SKILL, THEIR_SKILL, STRENGTH = "ballistic_skill", "own_skill", "their_skill", "strength"
Scores = dict[str, int]
_HIGHER_HELPS_THE_ROLLER = (*SAVES, VALUE, MOVEMENT, BALLISTIC_SKILL, OWN_SKILL, STRENGTH)
_WORSE_THAN_ANY_SAVE = 99


def scores_of(ask: Ask) -> Scores:
    """Those that have been given, before modifiers."""
    given: dict[str, int | None] = {}
    match ask:
        case Count():
            given = {ANY: ask.score.needs}
        case Attack():
            own, theirs = ask.weapon_skills or (None, None)
            given = {HIT: ask.hit.needs if ask.hit else None, OWN_SKILL: own, THEIR_SKILL: theirs}
            given |= {BALLISTIC_SKILL: ask.ballistic_skill, WOUND: ask.wound.needs}
            given |= {STRENGTH: ask.strength, TOUGHNESS: ask.toughness}
            given |= _saves_given(ask.saves)
            given |= {AP: ask.ap}
        case Test():
            given = {VALUE: ask.value, LOST_BY: ask.lost_by if ask.kind == BREAK else None}
        case Distance():
            given = {MOVEMENT: ask.movement}
    return {name: score for name, score in given.items() if score is not None}


def _saves_given(saves: Saves) -> dict[str, int | None]:
    """A save that was passed over for a later one counts as none."""
    given = astuple(saves)
    return {
        save: score.needs if score else NO_SAVE
        for place, (save, score) in enumerate(zip(SAVES, given, strict=True))
        if any(given[place:])
    }


def with_scores(ask: Ask, scores: Mapping[str, int]) -> Ask:
    """Modifiers and re-rolls stay as they were."""
    match ask:
        case Count():
            return replace(ask, score=replace(ask.score, needs=scores[ANY]))
        case Attack():
            now = {**scores_of(ask), **scores}
            return replace(
                ask,
                hit=ask.hit and replace(ask.hit, needs=now.get(HIT)),
                wound=replace(ask.wound, needs=now.get(WOUND)),
                weapon_skills=ask.weapon_skills and (now[OWN_SKILL], now[THEIR_SKILL]),
                saves=with_saves(ask.saves, scores),
                **{name: now.get(name) for name in (BALLISTIC_SKILL, STRENGTH, TOUGHNESS, AP)},
            )
    return replace(ask, **scores)


def with_saves(saves: Saves, scores: Mapping[str, int]) -> Saves:
    given = {save: replace(getattr(saves, save) or Score(), needs=scores[save]) for save in SAVES if save in scores}
    return replace(saves, **{str(save): score for save, score in given.items()})


def helps_roller(name: str, was: int, now: int) -> bool:
    """Whether a change is to the good of whoever first rolled. Any other change is to the good of their opponent."""
    if name in SAVES:
        was, now = (_WORSE_THAN_ANY_SAVE if score == NO_SAVE else score for score in (was, now))
    return now > was if name in _HIGHER_HELPS_THE_ROLLER else now < was
