"""Sets out the sample story, which `sample_story/` holds with names in place of ids."""

import tomllib
from importlib.resources import files
from typing import Any

from msgspec import convert

from gamenight.core import EVERYONE, Context
from gamenight.games.minimus import flow
from gamenight.games.minimus.model.characters import sheets
from gamenight.games.minimus.model.map.from_sheets import copy_sheets
from gamenight.games.minimus.model.play import sessions
from gamenight.games.minimus.state import Options, State
from gamenight.games.minimus.state.desk import Act, PlotThread, SceneCard, SceneCardText
from gamenight.games.minimus.state.map import Aim, Link, MapSpot, Person

Table = dict[str, Any]


def _read(name: str) -> Table:
    return tomllib.loads((files(__package__) / "sample_story" / name).read_text(encoding="utf-8"))


def sample_story(options: Options, ctx: Context) -> State:
    """A new table with the sample story set out, and its characters handed to the players."""
    state = flow.setup(options, ctx)
    _set_out(state, ctx)
    flow.move_on(state, ctx)
    return state


def _set_out(state: State, ctx: Context) -> None:
    story = _read("people.toml")
    desk = state.desk
    desk.theme.statement = story["theme"]
    desk.theme.premise = story["premise"]
    plot = desk.plot
    plot.sessions = 1
    plot.hours = 3
    plot.story_so_far = story["story_so_far"]
    plot.strokes = story["strokes"]
    plot.acts = [Act(ctx.new_id(), **each) for each in story["acts"]]
    sessions.begin_plot(state, ctx, story["title"])
    ctx.tell(EVERYONE, story["premise"], kind="theme")

    players = [each.id for each in ctx.seats if not each.is_host]
    for each in story["characters"]:
        character = sheets.add_character(state, ctx, convert(each.pop("sheet"), sheets.Sheet))
        plot.threads.append(PlotThread(character.id, **each))
        if players:
            sheets.hand_to(state, ctx, character, players.pop(0))
    _draw_map(state, ctx, story)
    cards = _read("cards.toml")["cards"]
    ids = [ctx.new_id() for _ in cards]
    desk.cards = [
        SceneCard(key, _card(state, each, ids)) for key, each in zip(ids, cards, strict=True)
    ]


def _draw_map(state: State, ctx: Context, story: Table) -> None:
    board = state.desk.map
    copy_sheets(state, ctx)
    board.people += [Person(ctx.new_id(), hidden=True, **each) for each in story["hidden"]]
    for word, about in story["about"].items():
        _person(state, word).about = about
    for key, secret in (("links", False), ("secret_links", True)):
        board.links += [convert(_link(state, *each, secret=secret), Link) for each in story[key]]
    for each in story["aims"]:
        opposes = [_goal(state, *goal) for goal in each.get("opposes", ())]
        board.aims.append(
            Aim(ctx.new_id(), _person(state, each["person"]).id, each["text"], opposes)
        )
    board.antagonist = _person(state, story["antagonist"]).id
    for word, spot in story["spots"].items():
        _person(state, word).spot = MapSpot(*spot)


def _person(state: State, word: str) -> Person:
    [person] = (each for each in state.desk.map.people if word in each.name.split())
    return person


def _goal(state: State, word: str, number: int) -> str:
    [character] = (each for each in state.characters if word in each.name.split())
    return character.goals[number - 1].id


def _link(state: State, kind: str, who: str, whom: str, why: str = "", *, secret: bool) -> Table:
    source, target = _person(state, who).id, _person(state, whom).id
    return {"kind": kind, "source": source, "target": target, "reason": why, "secret": secret}


def _change(state: State, words: list[str]) -> Table:
    match words:
        case ["unmask"]:
            return {"do": "unmask"}
        case ["reveal", who]:
            return {"do": "reveal_person", "person": _person(state, who).id}
        case ["dies", who]:
            return {"do": "fate", "person": _person(state, who).id}
        case ["aim", who, number]:
            aims = [each for each in state.desk.map.aims if each.person == _person(state, who).id]
            return {"do": "reveal_aim", "aim": aims[int(number) - 1].id}
        case ["expose", *link]:
            return {"do": "reveal_link", "link": _link(state, *link, secret=True)}
    return {"do": "draw", "link": _link(state, *words, secret=False)}


def _card(state: State, card: Table, ids: list[str]) -> SceneCardText:
    card["act"] = state.desk.plot.acts[card["act"] - 1].id
    card["goals"] = [_goal(state, *each) for each in card.get("goals", ())]
    for key in ("protagonists", "cast", "flaws"):
        card[key] = [_person(state, each).id for each in card.get(key, ())]
    for part in (card, *card["endings"]):
        part["changes"] = [_change(state, each) for each in part.get("changes", ())]
    for ending in card["endings"]:
        ending["leads_to"] = [ids[number - 1] for number in ending.get("leads_to", ())]
    return convert(card, SceneCardText)
