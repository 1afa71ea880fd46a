from collections import Counter
from itertools import islice, pairwise

import pytest

from bot.dice.chain import LENGTH, Chain, faces, previous
from bot.dice.luck import judge_faces
from bot.rules.model.refusal import Refusal

ROOT = bytes(range(32))
CHAIN = Chain.forge(ROOT)


def test_the_commitment_is_the_root_hashed_ten_thousand_times():
    assert CHAIN.commitment == "0941efbe0559aba276cb23d0064518639a79d628d953948c4e29668dca3a475c"


@pytest.mark.parametrize(
    ("n", "key", "nonce", "dice"),
    [
        (1, "ce3856354dfb5cdfba4299f6ad467abc1fb935b8ee3fdfde2f9b41ee48db4095", "discord:1450000000000000000", "21"),
        (2, "7e33e3b357b7d02d1fa3ae03be0c2de273b4fc4e7ca121438fdbfdc1d5372f34", "discord:1450000000004194341", "445"),
        (
            3,
            "aebba5ee458273b176db71425352e96639cfb7c62d0bb79cfd4b9d27bcfdab41",
            "local:3",
            "2535616463554332516424231215555122326665",
        ),
    ],
    ids=["plain", "skipping a byte", "into a second block"],
)
def test_keys_and_dice_match_the_test_vectors(n, key, nonce, dice):
    assert CHAIN.key(n).hex() == key
    assert "".join(map(str, islice(faces(CHAIN.key(n), nonce), len(dice)))) == dice


def test_every_key_hashes_to_the_one_before():
    assert all(previous(later) == key for key, later in pairwise(map(CHAIN.key, range(LENGTH + 1))))


def test_the_chain_is_spent_after_ten_thousand_rolls():
    assert CHAIN.key(10_000) == ROOT
    with pytest.raises(Refusal) as refused:
        CHAIN.key(10_001)
    assert (refused.value.code, refused.value.facts) == ("chain-spent", {"most": 10_000})


def test_each_game_gets_a_chain_of_its_own():
    assert Chain.forge().commitment != Chain.forge().commitment


def test_a_million_dice_show_no_favourite_face_and_no_favourite_pair():
    dice = [die for n in range(1, 10_001) for die in islice(faces(CHAIN.key(n), f"local:{n}"), 100)]
    counts = Counter(dice)
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert judge_faces(list(counts.values())).luck == "ordinary"

    pairs = Counter(zip(dice[::2], dice[1::2], strict=True))
    expected = 500_000 / 36
    assert len(pairs) == 36
    assert sum((count - expected) ** 2 / expected for count in pairs.values()) < 57.3  # Passed 99 times in 100.
