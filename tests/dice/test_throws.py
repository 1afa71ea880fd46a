from itertools import islice, product

from bot.dice.notation import parse
from bot.dice.throws import Scatter, Throw, throw


def thrown(text, *faces):
    """The throw that takes exactly these faces."""
    script = iter(faces)

    def roll(n):
        assert n > 0
        drawn = tuple(islice(script, n))
        assert len(drawn) == n
        return drawn

    result = throw(parse(text), roll)
    assert result.faces == faces
    return result


def test_a_modifier_is_added_to_the_total_once():
    assert thrown("2d6+2", 5, 4) == Throw((5, 4), first=(5, 4), kept=(5, 4), total=11)


def test_a_d3_is_half_a_d6_rounded_up():
    result = thrown("6d3", 1, 2, 3, 4, 5, 6)
    assert (result.first, result.total) == ((1, 1, 2, 2, 3, 3), 12)


def test_a_target_counts_successes_and_gives_no_total():
    result = thrown("4d6 4+", 3, 4, 6, 1)
    assert (result.successes, result.total) == (2, None)


def test_a_modifier_helps_each_die_and_is_never_added_to_the_successes():
    assert [thrown("1d6+1 4+", face).successes for face in range(1, 7)] == [0, 0, 1, 1, 1, 1]


def test_a_rerolled_one_stands_and_both_results_are_shown():
    result = thrown("3d6 r1", 1, 4, 1, 1, 6)
    assert (result.first, result.rerolled, result.kept, result.total) == ((1, 4, 1), ((1, 1), (1, 6)), (1, 4, 6), 11)


def test_nothing_more_is_drawn_when_no_die_needs_a_reroll():
    assert thrown("2d6 r2", 3, 6).rerolled == ()


def test_a_d3_is_rerolled_by_its_value_and_not_by_its_face():
    assert thrown("2d3 r1", 2, 3, 6).rerolled == ((1, 3),)


def test_failures_are_judged_after_the_modifier_and_rerolled_once():
    result = thrown("3d6-1 4+ rf", 4, 5, 2, 6, 4)
    assert (result.rerolled, result.successes) == (((4, 6), (2, 4)), 2)


def test_keeping_drops_only_as_many_of_equal_dice_as_it_must():
    highest, lowest = thrown("3d6 kh2", 3, 3, 5), thrown("3d6 kl2", 5, 2, 5)
    assert (highest.kept, highest.dropped, highest.total) == ((3, 5), (3,), 8)
    assert (lowest.kept, lowest.dropped, lowest.total) == ((5, 2), (5,), 7)


def test_dice_are_rerolled_before_any_is_dropped_and_only_kept_ones_succeed():
    result = thrown("3d6 4+ r1 kh2", 1, 4, 5, 6)
    assert (result.kept, result.dropped, result.successes) == ((6, 5), (4,), 2)


def test_the_largest_roll_can_reroll_every_die():
    assert thrown("500d6 4+ rf", *[1] * 500, *[4] * 500).successes == 500


def test_the_sixth_face_of_an_artillery_die_is_a_misfire():
    assert thrown("6 artillery", 1, 2, 3, 4, 5, 6).artillery == (2, 4, 6, 8, 10, None)


def test_a_scatter_die_hits_on_five_or_six():
    assert [thrown("scatter", face, 1, 1).scatters[0].hit for face in range(1, 7)] == [False] * 4 + [True] * 2


def test_a_scatter_die_points_every_ten_degrees_equally_often():
    bearings = [thrown("scatter", 1, a, b).scatters[0].bearing for a, b in product(range(1, 7), repeat=2)]
    assert bearings == list(range(0, 360, 10))


def test_artillery_dice_are_drawn_after_the_scatter_dice():
    faces = (5, 1, 2, 4, 6, 6, 3, 6)
    scatters = (Scatter(hit=True, bearing=10), Scatter(hit=False, bearing=350))
    assert thrown("2 scatter artillery", *faces) == Throw(faces, scatters=scatters, artillery=(6, None))
