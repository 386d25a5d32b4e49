"""Dismissing the story check's hints, and bringing them back."""

from collections.abc import Iterator

from gamenight.core import Chapter, Command, Context, Data, Flag, Offer, Seat
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.desk import HintTopic

chapter = Chapter[State]()


class DismissHint(Command):
    """The GM puts away the hints on a topic, or with `dismissed` off brings them back."""

    topic: HintTopic
    dismissed: bool = True


@chapter.rule
def dismiss_hint(state: State, seat: Seat, command: DismissHint, ctx: Context) -> None:
    seat.must_be_host("dismiss a hint")
    others = [each for each in state.desk.dismissed_hints if each != command.topic]
    state.desk.dismissed_hints = [*others, command.topic] if command.dismissed else others


@chapter.offers
def hint_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if seat.is_host:
        topic = Data("topic", "A hint’s topic")
        yield Offer.of(DismissHint, "Dismiss a hint", topic, Flag("dismissed", "Dismissed", True))
