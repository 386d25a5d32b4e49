"""How an adventure would be read. It is pasted for real, on a state that is then thrown away."""

from random import Random
from typing import Any

from gamenight.core import Context, Malformed, Seat, Shown, Tool, listed, one_line
from gamenight.core.adventure import (
    AdventureCheck,
    AdventureDraft,
    Adventures,
    names_game,
    read_outline,
    title_of,
)
from gamenight.core.records import NAME_LENGTH
from gamenight.games import game_named
from gamenight.lab.adventures.shelf import by_game

_GM = Seat("gm", "The GM", "host")


class DraftCheck(Shown):
    """There is no `check` while the notes would suit one game as well as another."""

    check: AdventureCheck | None


def _context() -> Context:
    return Context(Random(0).randrange, [_GM], listening=False)


def _check_as(adventures: Adventures[Any], draft: AdventureDraft) -> AdventureCheck:
    ctx = _context()
    state = adventures.setup(game_named(adventures.game_id).options_type(), ctx)
    return adventures.read(state, draft.text, dict.fromkeys(draft.files, ""), ctx)


def _possible_games(draft: AdventureDraft) -> list[Adventures[Any]]:
    games = by_game()
    choose = f"Notes can be read for {listed(games, 'or')}"
    if draft.game:
        if draft.game not in games:
            raise Malformed(f"{choose}, but not for “{draft.game}”.")
        return [games[draft.game]]
    outline = read_outline(draft.text)
    named = [each for game_id, each in games.items() if names_game(outline, game_id)]
    if not named and (other := outline.value_of("game")):
        raise Malformed(f"{choose}, but these say that their game is “{other}”.")
    return named or list(games.values())


def _lines_understood(check: AdventureCheck) -> int:
    return sum(mark.kind in ("understood", "public") for mark in check.marks)


def check_draft(request: AdventureDraft) -> DraftCheck:
    """Reads notes as a new table of their game would, or of the game that understands most."""
    checks = [_check_as(each, request) for each in _possible_games(request)]
    best, *others = sorted(checks, key=_lines_understood, reverse=True)
    is_tie = any(_lines_understood(each) == _lines_understood(best) for each in others)
    return DraftCheck(None if is_tie else best)


def check(request: AdventureDraft) -> AdventureCheck:
    """The same, for a caller who cannot be asked which game is meant."""
    if found := check_draft(request).check:
        return found
    lines = listed((f"“Game: {each}”" for each in by_game()), "or")
    raise Malformed(f"These notes could be for either game; put {lines} under their title.")


def game_and_title(draft: AdventureDraft) -> tuple[str, str]:
    """The id of the game that a new table is to play, and a title for the table."""
    games = _possible_games(draft)
    game = game_named(games[0].game_id if len(games) == 1 else check(draft).game)
    assert game.adventures
    title = one_line(title_of(read_outline(draft.text, game.adventures.is_part)))
    return game.id, title[:NAME_LENGTH] or game.title


def check_at_table(state: Any, seat: Seat, request: AdventureDraft) -> AdventureCheck:
    """Reads notes as this table would."""
    seat.must_be_host("paste notes")
    for game_id, adventures in by_game().items():
        if isinstance(state, game_named(game_id).state_type):
            files = dict.fromkeys(request.files, "")
            return adventures.read(state, request.text, files, _context(), is_edit=request.is_edit)
    raise Malformed("Notes cannot be pasted at a table of this game.")


CHECK_DRAFT = Tool("check_draft", check_draft, heavy=True)
CHECK_AT_TABLE = Tool("check_at_table", check_at_table, heavy=True)
