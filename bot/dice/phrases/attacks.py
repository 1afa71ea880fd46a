"""Reads a phrase whose dice are each held against a score: one step, or an attack of several."""

from bot.dice.phrases.clauses import Clause
from bot.dice.phrases.phrase import BEST_CHARACTERISTIC, Phrase, added, term, values
from bot.dice.phrases.steps import Steps
from bot.rules.model.battle.asks import Amount, Attack, Count, Saves, Score
from bot.rules.model.battle.codes import ANY, ARMOUR, HIT, REGENERATION, WARD, WOUND
from bot.rules.model.refusal import Refusal

_OF_AN_ATTACK = ("weapon_skills", "ballistic_skill", "strength", "bane", "multiple")
_OF_NO_ATTACK = ("STUBBORN", "UNBREAKABLE", "OUTNUMBERED", "SWIFTSTRIDE", "DIFFICULT_GROUND")


def scored_roll(phrase: Phrase) -> Count | Attack | None:
    """None if what looked like a score is only part of a label."""
    if phrase.unused("strength"):
        for clause in phrase.unused("short_score"):
            clause.kind = "short_score" if clause.has("SCORE") else "toughness"
    dice = phrase.unused("dice")[0]
    hits, plus = _counts_hits(phrase, dice)
    steps = Steps(phrase)
    if not steps.given:
        return None
    dice.used = True
    special = any(not clause.has(*_OF_NO_ATTACK) for clause in phrase.unused("special"))
    goes_on = hits or special or phrase.unused(*_OF_AN_ATTACK) or (steps.given == [WOUND] and phrase.unused("ap"))
    if len(steps.given) == 1 and not goes_on:
        return _count(phrase, steps, dice)
    for word in steps.words:
        word.used = True
    rolled = term(dice)
    if rolled.sides != 6 and not hits:
        raise Refusal("roll-sides")
    return _attack(phrase, steps, Amount(plus, rolled.count, rolled.sides) if hits else Amount(rolled.count), hits=hits)


def _counts_hits(phrase: Phrase, dice: Clause) -> tuple[bool, int]:
    """Whether the dice are a number of hits, as in "2d6+1 hits s4", and what is added to them."""
    word = phrase.beside(dice, 1)
    modifier = word if word and word.kind == "modifier" else None
    word = phrase.beside(modifier, 1) if modifier else word
    if word and word.kind == "strength":
        word = phrase.beside(word, 1)
    if not word or not word.has("HITS"):
        return False, 0
    # In "10d6 hits 4+" the score is the word's own, unless it says that it is to wound.
    after = phrase.beside(word, 1)
    then = phrase.beside(after, 1) if after else None
    if after and after.kind.endswith("score") and not (then and then.has("WOUND") and then.typed.lower() != "wound"):
        return False, 0
    if not phrase.unused("strength") and not any(each.has("WOUND") for each in phrase.unused("step")):
        return False, 0
    word.used = True
    if modifier:
        modifier.used = True
    return True, added([modifier] if modifier else [])


def _count(phrase: Phrase, steps: Steps, dice: Clause) -> Count:
    (step,) = steps.given
    rolled = term(dice, phrase.take_one("keep", "bare_keep"))
    score = steps.take(step, rolled.sides)
    assert score is not None
    if step in (ANY, ARMOUR) and (ap := _take_ap(phrase)) is not None:
        step, score = ARMOUR, Score(score.needs, score.modifier + ap, score.reroll)
    needs = score.needs or 0
    if step == ANY and (rolled.keep or rolled.count) == 2 and min(needs, needs - score.modifier) > rolled.sides:
        raise Refusal("roll-total-or-shots", needs=needs)
    return Count(rolled, score, step)


def _take_ap(phrase: Phrase) -> int | None:
    ap = phrase.take_value("ap")
    return None if ap is None else -ap


def _attack(phrase: Phrase, steps: Steps, count: Amount, *, hits: bool) -> Attack:
    hit, wound = steps.take(HIT), steps.take(WOUND)
    skills, strength = phrase.take_one("weapon_skills"), phrase.take_value("strength", least=1)
    toughness = phrase.take_value("toughness", least=1) if strength else None
    if wound is None or (wound.needs is None and toughness is None and not hits):
        raise Refusal("roll-needs-wound")
    if hits and hit:
        raise Refusal("roll-unreadable")
    saves = Saves(steps.take(ARMOUR), steps.take(WARD), steps.take(REGENERATION))
    # With no armour score yet, "-1 save" is the attack's AP.
    ap = (_take_ap(phrase) or 0) + (0 if saves.armour else steps.take_modifier(ARMOUR))
    if not -BEST_CHARACTERISTIC <= ap <= 0:
        raise Refusal("roll-value", typed="AP", least=-BEST_CHARACTERISTIC, most=0)
    own, theirs = values(skills) if skills else (0, 0)
    return Attack(
        count,
        hit,
        wound,
        weapon_skills=(own, theirs) if skills else None,
        ballistic_skill=phrase.take_value("ballistic_skill"),
        strength=strength,
        toughness=toughness,
        ap=ap,
        bane=sum(values(each, least=1)[0] for each in phrase.take("bane")),  # Several add up.
        multiple=_multiple(phrase.take_one("multiple")),
        specials=phrase.take_specials(),
        saves=saves,
    )


def _multiple(clause: Clause | None) -> Amount | None:
    if clause is None:
        return None
    numbers = values(clause, least=1)
    if not clause.has("DICE"):
        return Amount(numbers[0])
    plus = numbers.pop() if clause.has("PLUS") else 0
    *count, sides = numbers
    if sides not in (3, 6):
        raise Refusal("roll-sides")
    return Amount(plus, count[0] if count else 1, sides)
