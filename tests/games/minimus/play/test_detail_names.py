"""The short names that are offered for the detail that a question asks about."""

import pytest

from gamenight.games.minimus.model.play.detail_names import short_names
from tests.games.minimus.desk_table import two_families


@pytest.mark.parametrize(
    ("question", "name"),
    [
        ("Could the old rope bear my weight?", "old rope"),
        ("is there a back door", "back door"),
        ("Isn’t the floor wet?", "floor wet"),
        ("Can I swing from the curtains?", "curtains"),
        ("Are there no guards at the gate?", "no guards"),
        ("Is the window not locked?", "not locked"),
        ("Does Father Ambrose have a key?", "Father Ambrose"),
        ("¿Hay una ventana abierta?", "ventana abierta"),
        ("Y a-t-il une échelle près de l’écurie ?", "échelle"),
        ("Hält der Kronleuchter mein Gewicht?", "Kronleuchter"),
        ("Would the table flip over?", "table"),
        ("Ist da ein Seil?", "Seil"),
        ("C'è una finestra?", "finestra"),
        ("Есть ли здесь люстра?", "люстра"),
        ("Czy jest tu jakiś żyrandol?", "żyrandol"),
        ("シャンデリアはありますか", "シャンデリア"),
        ("这里有后门吗", "后门"),
    ],
)
def test_the_first_name_is_what_the_question_is_about(question, name):
    assert short_names(question)[0] == name


@pytest.mark.parametrize("question", ["", "?", "Is it?", "Can", "Would...", "Can I", "x" * 200])
def test_a_question_that_names_nothing_offers_nothing(question):
    assert short_names(question) == []


def test_the_gm_is_offered_names_for_a_typed_question_and_answers_with_one():
    table = two_families()
    table.gm("open_scene")
    table.gm("ask", text="Is there a ladder in the barn?")
    assert table.view(table.host).scene.detail_names == ["ladder", "barn"]
    table.gm("answer", yes=True, detail="ladder")
    scene = table.view(table.host).scene
    assert ([each.text for each in scene.details], scene.detail_names) == (["ladder"], [])
