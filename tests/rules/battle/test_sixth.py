import pytest

from bot.rules.sixth.battle.attacks import save_modifier, to_hit_in_melee, to_wound
from bot.rules.sixth.battle.rules import victory
from tests.rules.battle.script import outcome, refusal


def test_the_charts():
    assert [to_hit_in_melee(3, defender) for defender in range(1, 9)] == [3, 3, 4, 4, 4, 4, 5, 5]
    assert [to_wound(3, toughness) for toughness in range(1, 9)] == [2, 3, 4, 5, 6, 6, None, None]
    assert [save_modifier(strength, armour_piercing=False) for strength in (2, 3, 4, 10)] == [0, 0, -1, -7]
    assert victory(900, 100) is None


CASES = [
    ("2d6 bs6 +1 s3 t3", "12 4", "wounds 1"),
    ("2d6 bs3 -4 s3 t3", "66 54 4", "wounds 1"),
    ("2d6 ws3 vs ws7 -3 s3 t3", "65 4", "wounds 1"),
    ("2d6 4+ s3 t4 poison", "65 4", "wounds 1"),
    ("2d6 4+ s3 t8 poison", "65", "wounds 1"),
    ("d6 4+ 4+ 4+ poison killing blow", "6 4", "unsaved 0 0"),
    ("2d6 s4 t3 save 1+", "33 12", "unsaved 1 1"),
    ("2d6 s4 t3 save 4+ armour piercing", "33 56", "unsaved 1 1"),
    ("d6 s6 t3 save 4+ 5++", "2 5", "unsaved 0 0"),
    ("2d6 wound 4+ 6++ regen 4+", "44 11 43", "unsaved 1 1"),
    ("2d6 wound 4+ save 2+ 5++ regen 4+ killing blow", "66 54", "unsaved 1 0 1"),
    ("d6 wound 4+ regen 4+ flaming", "4", "unsaved 1 1"),
    ("2d6 wound 4+ save 4+ flammable", "44 41", "unsaved 1 2"),
    ("ld 7", "34", "passed"),
    ("ld 2 -1", "11", "failed"),
    ("ld 10 +2", "66", "passed"),
    ("3d6 kl2 ld 7", "634", "passed"),
    ("d6 <=7", "6", "failed"),
    ("d6 <=4", "4", "passed"),
    ("break ld 8 lost by 3", "23", "holds"),
    ("break ld 8 lost by 3", "33", "breaks"),
    ("break ld 7 lost by 6", "11", "breaks"),
    ("break ld 8 lost by 6 stubborn", "44", "holds"),
    ("break ld 8 lost by 3 rf", "33 14", "holds"),
    ("flee", "25", "inches 7"),
    ("flee m6 -1", "25", "inches 6"),
    ("pursue m7", "256", "inches 13"),
]


@pytest.mark.parametrize(("phrase", "faces", "expected"), CASES)
def test_a_roll_comes_out_as_the_book_has_it(phrase, faces, expected):
    assert outcome("sixth", phrase, faces) == expected


@pytest.mark.parametrize(
    ("phrase", "code"),
    [
        ("d6 hit 10+ wound 4+", "cannot-hit"),
        ("d6 4+ s3 t7", "cannot-wound"),
        ("d6 7+ 4+ poison", "poison-unsourced"),
        ("d6 ws3 vs ws0 s3 t3", "skill-unsourced"),
        ("d6 3+ 4+ armour bane 1", "idle-special"),
        ("d6 3+ 4+ regen 5+", "no-such-save"),
        ("d6 3+ 4+ 5++ -1", "ward-unmodified"),
        ("rally ld 8 below quarter", "cannot-rally"),
        ("flee swiftstride", "idle-special"),
        ("charge m4", "no-such-roll"),
    ],
)
def test_what_cannot_be_rolled_is_refused_before_any_die(phrase, code):
    assert refusal("sixth", phrase) == code
