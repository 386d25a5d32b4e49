import dataclasses

import pytest

from gamenight.core import Chapter, Command, Data, Flag, Flow, Offer, PictureBlank, Refusal, Wait
from gamenight.games import game_named
from tests.harness.play import Play


class Knock(Command):
    pattern: list[int] = []


def knocking():
    chapter = Chapter()

    @chapter.rule
    def knock(state, seat, command: Knock, ctx):
        ctx.tell(("*",), "Knock.")

    @chapter.offers
    def offers(state, seat):
        yield Offer.of(Knock, "Knock", Data("pattern", "Pattern"))

    return chapter


def game_of(*chapters, **flow):
    flow = Flow(**{"follow_up": lambda *_: None, **flow})
    return dataclasses.replace(game_named("d20"), chapters=chapters, flow=flow)


def saying(text):
    return lambda state, seat, command, ctx: ctx.tell(("*",), text)


def test_two_rules_for_one_command_are_an_error():
    chapter = knocking()
    with pytest.raises(TypeError, match="“knock” is registered twice"):
        chapter.rule(chapter.rules[Knock])
    with pytest.raises(TypeError, match="“knock” is registered twice"):
        _ = game_of(knocking(), knocking()).rules


def test_the_flow_surrounds_every_rule():
    play = Play(game_of(knocking(), lead_in=saying("Before."), follow_up=saying("After.")))
    assert [entry.text for entry in play.do(play.host, Knock())] == ["Before.", "Knock.", "After."]


def test_a_barred_command_is_neither_offered_nor_taken():
    play = Play(game_of(knocking(), why_barred=lambda state, seat, kind: "Hush." * seat.is_host))
    assert (len(play.offers(play.host)), len(play.offers(play.players[0]))) == (0, 1)
    with pytest.raises(Refusal, match="Hush"):
        play.do(play.host, Knock())


def test_waits_come_most_urgent_first_and_then_in_the_order_of_the_chapters():
    chapters = [Chapter(), Chapter(), Chapter()]
    for chapter, name, urgency in zip(chapters, "abc", (0, 1, 0), strict=True):
        chapter.waits(urgency)(lambda state, name=name: [Wait(name, (), "to knock")])
    assert [wait.id for wait in game_of(*chapters).waiting(None)] == ["b", "a", "c"]


def test_a_picture_is_apart_from_the_blanks_that_a_program_must_fill():
    picture = PictureBlank("picture", "Picture")
    loud = Flag("loud", "Loud")
    offer = Offer.of(Knock, "Knock", picture, loud)
    assert (offer.blanks, offer.pictures) == ((loud,), (picture,))
