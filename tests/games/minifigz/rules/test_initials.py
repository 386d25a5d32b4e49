"""Figures that are drawn alike are told apart by their initials."""

from gamenight.games.minifigz.views.view import view
from tests.games.minifigz.scene import Scene


def test_no_two_figures_of_a_side_share_initials_even_after_a_renaming():
    red = {"Hana": ("bow", 10, 10), "Harry": ("bow", 10, 14)}
    scene = Scene(red, {"Hal": ("bow", 20, 10)})
    assert view(scene.state).initials == ("Ha", "Hr", "Ha")
    scene["Harry"].name = "Guard 2"
    assert view(scene.state).initials == ("Ha", "G2", "Ha")
