import pytest

from gamenight.core import Malformed
from gamenight.core.text.plurals import singular
from gamenight.core.text.typed_lines import closest, counted_name, phrases_in, without_prices


def test_phrases_keep_what_links_them():
    assert phrases_in('"Tom, Jr" (old; sly) armed with a bow & arrows, riding a horse') == [
        ('"Tom, Jr"', "comma", False),
        ("old", "open", True),
        ("sly", "comma", True),
        ("a bow", "with", False),
        ("arrows", "and", False),
        ("a horse", "on", False),
    ]


def test_a_game_keeps_its_own_phrases_whole():
    phrases = phrases_in("axe and horse and cart", {"horse and cart"}.__contains__)
    assert [each.text for each in phrases] == ["axe", "horse and cart"]


@pytest.mark.parametrize(
    "text",
    [
        *("12 rats", "12x rats", "12 X rats", "12×rats", "x12 rats", "(12) rats", "[12x] rats"),
        *("rats x12", "rats ×12", "rats 12x", "rats (12)", "rats[x12]", "12.0x rats"),
        *("Twelve rats", "a dozen rats", "one dozen rats"),
    ],
)
def test_a_count_is_read_in_any_wording(text):
    assert counted_name(text) == (12, "rats")


@pytest.mark.parametrize("text", ["rats 12", "2 rats x3", "7 of Nine", "2-3 rats", "1,000 rats"])
def test_an_unclear_count_is_refused(text):
    with pytest.raises(Malformed):
        counted_name(text)


@pytest.mark.parametrize("price", ["[9pts]", "($20)", "(20 €)", "[3 PL, 60 points]", "(cost: 4)"])
def test_prices_in_brackets_are_dropped(price):
    assert without_prices(f"Chief {price} (4): axe {price}") == "Chief (4): axe"


def test_singulars():
    plurals = "Spearmen thieves harpies zombies axes witches heroes Cyclops Marcus samurai"
    meant = "Spearman thief harpy zombie axe witch hero Cyclops Marcus samurai"
    assert [singular(word) for word in plurals.split()] == meant.split()


def test_only_a_close_word_is_suggested():
    known = ["pistol", "leader", "kungfu", "lance", "bow"]
    words = ["pistle", "bwo", "blaster", "gun", "dance", "cow"]
    assert [closest(word, known) for word in words] == ["pistol", "bow", None, None, None, None]
