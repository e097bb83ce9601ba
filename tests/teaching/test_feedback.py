from itertools import product

import pytest

from pyramid_widget import SetupError
from pyramid_widget.game.cards import make_card, read_card
from pyramid_widget.game.numbers import read_number
from pyramid_widget.teaching.feedback import right_pair, wrong_pair
from pyramid_widget.teaching.slips import SLIP_NAMES


def cards(text):
    return [read_card(card, numbered=False) for card in text.split()]


def test_a_right_pair_says_why():
    why = right_pair(5, 8)
    assert (why.headline, why.strategy) == ("5 + 8 = 13", "bridge-ten")
    assert why.text == "8 and 2 make 10, and 3 more is 13."


def test_a_pair_one_hop_apart_says_more_than_its_sum():
    why = right_pair(read_number("0.99"), read_number("0.01"))
    assert why.text == "99 hundredths and 1 hundredth make 100 hundredths, which is 1."


@pytest.mark.parametrize(
    ("pair", "slip", "text"),
    [
        ("Qh 3c", "face-as-ten", "Q is 12, so that is 2 too many."),
        ("3c Jh", "face-as-ten", "J is 11, so that is 1 too many."),
        ("8h 6c", "counted-start", "That is 1 too many: count on after 8."),
        ("8h 4c", "lost-count", "That is 1 less than 13."),
        ("8h 2c", "half-bridge", "That fills the ten, but 13 needs 3 more."),
        ("8h 3c", "half-bridge", "That is 2 too few: fill the ten first."),
        ("Kh 5c", "too-many", "The 13 needs no partner: it goes by itself."),
        ("9h Qc", "too-many", "That is 8 more than 13."),
    ],
)
def test_a_wrong_pair_names_its_likely_slip(pair, slip, text):
    why = wrong_pair(*cards(pair), 13)
    assert (why.slip, why.text) == (slip, text)


@pytest.mark.parametrize("target", [5, 10, 13, 20])
def test_every_wrong_pair_is_answered_without_the_right_sum(target):
    pack = [make_card(value, 0, numbered=target != 13) for value in range(1, target + 1)]
    for first, second in product(pack, pack):
        if (made := first.value + second.value) != target:
            why = wrong_pair(first, second, target)
            assert why.headline == f"{first.value} + {second.value} = {made}"
            assert why.slip in SLIP_NAMES
            assert len(why.text.split()) <= 12
            assert f"= {target}<" not in why.picture


def test_a_right_pair_is_never_called_wrong():
    with pytest.raises(SetupError, match="do make 13"):
        wrong_pair(*cards("8h 5c"), 13)
