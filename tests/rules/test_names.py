import pytest

from bot.rules.model import names
from bot.rules.model.refusal import Refusal

KNOWN = [
    "Lore of the Wilds",
    "The Lady's Gift",
    "The Lady's Wrath",
    "Fire",
    "Fireball",
    "Wei-jin",
    "Éowyn",
    "Маг",
    "🔥",
]


def find(typed, known=KNOWN):
    return names.find("spell", typed, known, lambda name: (name,))


def refusal(call, *arguments):
    with pytest.raises(Refusal) as caught:
        call(*arguments)
    return caught.value


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("  FIRE  ball ", "Fireball"),
        ("fire", "Fire"),
        ("fireb", "Fireball"),
        ("wilds", "Lore of the Wilds"),
        ("lore of wilds", "Lore of the Wilds"),
        ("lady’s gift", "The Lady's Gift"),
        ("the ladys w", "The Lady's Wrath"),
        ("wei jin", "Wei-jin"),
        ("eowyn", "Éowyn"),
        ("маг", "Маг"),
        ("🔥", "🔥"),
    ],
)
def test_a_name_is_found_however_it_is_typed(typed, meant):
    assert find(typed) == meant


def test_an_ambiguous_beginning_names_what_it_could_be():
    refused = refusal(find, "lady")
    assert (refused.code, refused.facts["near"]) == ("ambiguous-name", "The Lady's Gift, The Lady's Wrath")


def test_names_that_differ_only_in_case_are_told_apart_by_typing_one_exactly():
    assert [find(typed, ["Ring", "ring"]) for typed in ("Ring", "ring")] == ["Ring", "ring"]


@pytest.mark.parametrize(("typed", "nearest"), [("firbal", "Fireball"), ("wrath", "The Lady's Wrath")])
def test_an_unknown_name_gives_the_nearest(typed, nearest):
    refused = refusal(find, typed)
    assert (refused.code, refused.facts["near"].split(", ")[0]) == ("unknown-spell", nearest)


@pytest.mark.parametrize("typed", ["", " ", "'", "\u200b", "x" * 6000])
def test_nonsense_matches_nothing_and_is_not_echoed_at_length(typed):
    refused = refusal(find, typed)
    assert refused.code == "unknown-spell"
    assert len(refused.facts["typed"]) <= 50


def test_a_new_name_is_one_visible_line():
    assert names.new_name(" Old\n\u202eMan \t Willow\x00") == "Old Man Willow"
    assert names.new_name("x" * 32) == "x" * 32


@pytest.mark.parametrize(
    ("typed", "code"), [(" ", "name-empty"), ("\u200d\u200b", "name-empty"), ("x" * 33, "name-too-long")]
)
def test_a_new_name_must_fit_a_card(typed, code):
    assert refusal(names.new_name, typed).code == code


def test_a_list_is_split_on_commas_and_the_like():
    assert names.split(" a b, ,c;d\ne，f") == ["a b", "c", "d", "e", "f"]
