import pytest

from bot.rules.old_world.battle.attacks import to_hit_by_shooting, to_hit_in_combat, to_wound
from bot.rules.old_world.battle.rules import victory
from tests.rules.battle.script import outcome, refusal, roll


def test_the_charts():
    assert [to_hit_in_combat(3, defender) for defender in range(1, 9)] == [2, 3, 4, 4, 4, 4, 5, 5]
    assert [to_hit_by_shooting(skill) for skill in range(1, 8)] == [6, 5, 4, 3, 2, 2, 2]
    assert [to_wound(3, toughness) for toughness in range(1, 11)] == [2, 3, 4, 5, 6, 6, 6, 6, None, None]
    assert [victory(900, loser) for loser in (820, 800, 450)] == ["draw", "victory", "crushing"]
    assert victory(90, 0) == "draw"


CASES = [
    # To hit
    ("d6 bs3 -3 s3 t3", "6 4 4", "wounds 1"),
    ("d6 bs3 -3 s3 t3", "6 3", "wounds 0"),
    ("2d6 hit 8+ wound 2+", "66 54 2", "wounds 1"),
    ("2d6 hit 9+ wound 2+", "66 56 2", "wounds 1"),
    ("2d6 hit 7+ rf wound 2+", "65 6 44 22", "wounds 2"),
    ("2d6 hit 2+ +3 wound 2+ +3", "12 1", "wounds 0"),
    ("3d6 bs7 -1 s3 t3", "321 54 44", "wounds 2"),
    ("2d6 ws3 vs ws7 -3 s3 t3", "65 4", "wounds 1"),
    ("2d6 ws1 vs ws0 s3 t3", "44", "wounds 2"),
    ("2d6 4+ r1 4+ rf", "14 1 3 3", "wounds 0"),
    # Poison, and the other natural 6s
    ("2d6 4+ s3 t4 poison", "65 3 4", "wounds 1"),
    ("d6 4+ s3 t4 poison", "6 2", "wounds 0"),
    ("d6 4+ 2+ poison", "6 1", "wounds 0"),
    ("d6 7+ 4+ poison", "6 6 3", "wounds 0"),
    ("2d6 4+ 4+ 4+ ap -1 armour bane 1", "44 65 5 5", "unsaved 1 1"),
    ("d6 4+ 4+ 4+ ap -1 armour bane 1", "4 6 6", "unsaved 0 0"),
    ("d6 4+ 4+ 4+ ab 1 ab 2", "4 6", "unsaved 1 1"),
    ("3d6 4+ 4+ 2+ 5++ regen 2+ killing blow", "444 664 1 54 1 2", "unsaved 1 0 1"),
    ("d6 4+ 4+ 2+ monster slayer", "4 6", "unsaved 1 0 1"),
    ("d6 4+ 4+ 2+ regen 2+ cleaving blow", "4 6", "unsaved 1 1"),
    # Saves
    ("2d6 wound 2+ save 2+ +1", "22 12", "unsaved 1 1"),
    ("2d6 wound 2+ save 6+ 5++ regen 5+ ap -3", "22 54 5", "unsaved 0 0"),
    ("2d6 wound 2+ 6++ regen 4+ mw d3", "22 11 16 4411", "unsaved 2 2"),
    ("d6 wound 2+ regen 4+ flammable", "2", "unsaved 1 1"),
    ("d3+1 hits s4 t4 save 2+ no armour", "3 443", "unsaved 2 2"),
    # Tests
    ("d6 <=4", "4", "passed"),
    ("d6 <=4", "5", "failed"),
    ("d6 <=9", "6", "failed"),
    ("d6+3 <=2", "1", "passed"),
    ("d6 <=0", "1", "failed"),
    ("ld 8", "44", "passed"),
    ("ld 8 -1", "44", "failed"),
    ("ld 2 -3", "11", "passed"),
    ("ld 10 +3", "66", "failed"),
    ("ld 8 rf", "45 63", "failed"),
    ("rally ld 8 below half", "44", "failed"),
    ("rally ld 10 below quarter", "12", "failed"),
    ("rally ld 10 below quarter", "11", "passed"),
    ("break ld 8 lost by 3", "23", "gives-ground"),
    ("break ld 8 lost by 3", "44", "falls-back"),
    ("break ld 8 lost by 3", "45", "breaks"),
    ("break ld 8 lost by 9", "11", "gives-ground"),
    ("break ld 8 lost by 3 outnumbered", "44", "breaks"),
    ("break ld 8 lost by 3 outnumbered", "23", "gives-ground"),
    ("break ld 8 lost by 3 outnumbered stubborn", "", "falls-back"),
    ("break ld 8 lost by 9 unbreakable", "", "gives-ground"),
    # Distances
    ("charge m7 swiftstride", "25 3", "inches 15"),
    ("charge m4 difficult", "25", "inches 5"),
    ("charge m1 difficult", "25", "inches 3"),
    ("flee", "25", "inches 7"),
    ("overrun", "25", "inches 7"),
    ("pursue swiftstride", "25 6", "inches 13"),
    ("fall back swiftstride", "25 1", "inches 6"),
    ("roll-off", "44 51", "roll-off-won"),
]


@pytest.mark.parametrize(("phrase", "faces", "expected"), CASES)
def test_a_roll_comes_out_as_the_book_has_it(phrase, faces, expected):
    assert outcome("old-world", phrase, faces) == expected


@pytest.mark.parametrize(
    ("phrase", "code"),
    [
        ("d6 bs1 -4 s3 t3", "cannot-hit"),
        ("d6 4+ s3 t9 poison", "cannot-wound"),
        ("d6 ws0 vs ws3 s3 t3", "no-skill"),
        ("d6 bs3 s3 t3 killing blow", "combat-only"),
        ("d6 bs6 r1 s3 t3", "rerolls-already"),
        ("d6 3+ 4+ killing blow cleaving blow", "one-blow"),
        ("d6 3+ 4+ 1+", "no-such-save"),
        ("100d6 3+ 4+ mw d6", "roll-count"),
        ("break ld 8", "break-needs-margin"),
        ("ld 8 stubborn", "idle-special"),
        ("flee m8", "idle-movement"),
    ],
)
def test_what_cannot_be_rolled_is_refused_before_any_die(phrase, code):
    assert refusal("old-world", phrase) == code


def test_a_failed_panic_test_and_a_short_charge_say_what_follows():
    assert roll("old-world", "panic ld 7", "44").remarks[-1].code == "panics"
    assert roll("old-world", "charge m7", "25").remarks[-1].facts == {"movement": 7, "inches": 5}


def test_rolled_multiple_wounds_wait_until_the_ward_is_known():
    result = roll("old-world", "d6 wound 2+ save 6+ mw d6", "2 1")
    assert (result.gist, result.open_saves) == (None, ("ward", "regen"))
