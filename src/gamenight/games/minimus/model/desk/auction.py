"""Counting the tokens of the theme auction."""

from gamenight.games.minimus.state.theme import TOKENS, Element, Theme


def importance(element: Element) -> int:
    return sum(bid.raised - bid.lowered for bid in element.bids)


def tokens_left(theme: Theme, seat: str) -> int:
    bids = (bid for element in theme.elements for bid in element.bids if bid.seat == seat)
    return TOKENS - sum(bid.raised + bid.lowered for bid in bids)
