"""Two people on the map turn out to be one."""

from msgspec.structs import replace

from gamenight.core import GM, Context, Refusal
from gamenight.core.records import LINE_LENGTH
from gamenight.games.minimus.model import lookup
from gamenight.games.minimus.model.map import changes, graph, layout, leaving, plans
from gamenight.games.minimus.model.wording import same_name
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.desk import Desk
from gamenight.games.minimus.state.map import (
    MAX_MERGED,
    Link,
    MapDraw,
    MapErase,
    MapFate,
    MapRevealLink,
    MapRevealPerson,
    Person,
)
from gamenight.games.minimus.state.people import MAX_NOTES_LENGTH


def merge(
    state: State, ctx: Context, gone: Person, kept: Person, *, show_portrait: bool = False
) -> None:
    desk = state.desk
    _merge_links(desk, gone, kept)
    _merge_sheets(state, gone, kept)
    _merge_portraits(state, ctx, gone, kept, show=show_portrait)
    _merge_preparation(state, gone, kept)
    _remember(gone, kept)
    _merge_plans(desk, gone, kept)
    if desk.map.antagonist == gone.id:
        unmasked = desk.map.unmasked
        layout.set_antagonist(desk.map, kept.id)
        desk.map.unmasked = unmasked
    leaving.remove(desk, ctx, gone)


def _moved(link: Link, gone: Person, kept: Person) -> Link:
    """The link with `kept` in place of `gone`.

    What was hidden only because its person was stays hidden, so players notice nothing.
    """
    if gone.id not in (link.source, link.target):
        return link
    source, target = (kept.id if each == gone.id else each for each in (link.source, link.target))
    secret = link.secret or (gone.hidden and not kept.hidden)
    return replace(link, source=source, target=target, secret=secret)


def _merge_links(desk: Desk, gone: Person, kept: Person) -> None:
    board = desk.map
    for link in list(board.links):
        moved = _moved(link, gone, kept)
        if moved.source != moved.target and not graph.link_at(board, moved):
            board.links.append(moved)


def _merge_sheets(state: State, gone: Person, kept: Person) -> None:
    """Makes a sheet that named both name one, who can do what either could."""
    board = state.desk.map
    sheets = {each.id: each.relationships for each in state.characters}
    kept_on = {each.character: each.relationship for each in board.copied if each.person == kept.id}
    for line in [each for each in board.copied if each.person == gone.id]:
        if line.character == kept.id:
            raise Refusal(f"{gone.name} is on {kept.name}’s own sheet.")
        line.person = kept.id
        if line.character not in kept_on:
            continue
        sheet = sheets[line.character]
        struck = lookup.get(sheet, line.relationship, "relationship")
        stays = lookup.get(sheet, kept_on[line.character], "relationship")
        both = "; ".join(each for each in dict.fromkeys((stays.can_do, struck.can_do)) if each)
        # Two lines stay where one could not hold the player's words.
        if len(both) <= LINE_LENGTH:
            stays.can_do = both
            sheet.remove(struck)
            board.copied.remove(line)


def _merge_portraits(state: State, ctx: Context, gone: Person, kept: Person, *, show: bool) -> None:
    """Gives `kept` the other's portrait if they have none. A hidden one is shown only if asked."""
    holder = lookup.find(state.characters, kept.id) or kept
    if gone.picture in ("", holder.picture):
        return
    would_show = gone.hidden and not kept.hidden
    if holder.picture or (would_show and not show):
        ctx.tell(GM, f"{gone.name}’s portrait is not kept.", kind="map", rule="map")
        return
    holder.picture = gone.picture
    if would_show:
        changes.log(state, ctx, f"{kept.name} has a new portrait.")


def _merge_preparation(state: State, gone: Person, kept: Person) -> None:
    """Gives `kept` the other's notes, numbers and place in the scene.

    Numbers are read by all in a scene, so those of a secret identity are kept only as a note.
    """
    notes = [gone.notes]
    is_alike = kept.origin != "character" and gone.hidden == kept.hidden
    if is_alike and not kept.about:
        kept.about = gone.about
    elif gone.about not in ("", kept.about):
        notes.append(f"As {gone.name}: {gone.about}")
    is_namesake = kept.origin != "character" and same_name(gone.name, kept.name)
    if (is_alike or is_namesake) and not kept.numbers:
        kept.numbers = gone.numbers
    elif gone.numbers not in ("", kept.numbers):
        notes.append(f"As {gone.name}: {gone.numbers}")
    if is_alike:
        kept.dead = kept.dead or gone.dead
        kept.wound = max(kept.wound, gone.wound)
        playing = {npc.on_map.person: npc.on_map for npc in state.npcs if npc.on_map}
        if gone.id in playing and kept.id not in playing:
            playing[gone.id].person = kept.id
            kept.off_stage = None
        elif kept.id not in playing:
            kept.off_stage = kept.off_stage or gone.off_stage
    if not any(notes):
        return
    holder = state.desk.plot.thread_of(kept.id) if kept.origin == "character" else kept
    holder.notes = "\n\n".join(each for each in (holder.notes, *notes) if each)
    if len(holder.notes) > MAX_NOTES_LENGTH:
        raise Refusal(f"The GM’s notes on {kept.name} would be too long. Shorten them first.")


def _remember(gone: Person, kept: Person) -> None:
    """Records who `kept` used to be.

    The players learn nothing of a merge in the GM's layer, nor of any that led up to it.
    """
    formerly = [*gone.merged, gone.id]
    unseen = [*kept.merged_unseen, *gone.merged_unseen]
    if gone.hidden:
        unseen += formerly
    else:
        kept.merged = [*kept.merged, *formerly][-MAX_MERGED:]
    kept.merged_unseen = unseen[-MAX_MERGED:]


def _merge_plans(desk: Desk, gone: Person, kept: Person) -> None:
    def renamed(people: list[str]) -> list[str]:
        return list(dict.fromkeys(kept.id if each == gone.id else each for each in people))

    for aim in desk.map.aims:
        if aim.person == gone.id:
            aim.person = kept.id
            aim.secret = aim.secret or gone.hidden
    for text in (card.text for card in desk.cards):
        text.protagonists = renamed(text.protagonists)
        text.cast = renamed(text.cast)
        text.unseen = renamed(text.unseen)
        for change in plans.changes_on(text):
            if isinstance(change, MapDraw | MapErase | MapRevealLink):
                moved = _moved(change.link, gone, kept)
                if moved.source != moved.target:
                    change.link = moved
            elif isinstance(change, MapRevealPerson | MapFate) and kept.origin != "character":
                [change.person] = renamed([change.person])
