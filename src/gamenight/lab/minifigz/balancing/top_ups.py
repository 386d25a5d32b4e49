"""Ways to help either of two armies: more of its own figures, and better kit for them."""

from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice

from msgspec.structs import replace

from gamenight.core import listed
from gamenight.games.minifigz.model.armies.army import kit_of
from gamenight.games.minifigz.model.kits.notation import format_kit
from gamenight.games.minifigz.state.army import Army, Squad
from gamenight.games.minifigz.state.kit import MAX_BLOCKS, MAX_ITEMS, Item
from gamenight.lab.minifigz.balancing.candidates import (
    MAX_FIGURES,
    Candidate,
    joined,
    rungs_near,
    spread,
)
from gamenight.lab.minifigz.balancing.measures import can_fight

MAX_KEPT = 160
MAX_SQUADS = 4
"""How many of an army's squads may be added to."""
MAX_RUNGS = 16
WIDTH = 3.0
"""How far from the target, in log-odds, battles may yet show the answer to lie."""
ANY_CHANGE = 0.08
EACH_KIND = 0.01
CHANGED_KIT = 0.06
SECOND_HERO = 0.1


def top_ups(armies: tuple[Army, Army], target: float) -> list[Candidate]:
    """The first candidate is the armies as they are."""
    helped = [each for side in (0, 1) for each in _help_for(armies, side, target)]
    return [Candidate.of(*armies), *spread(helped, target, MAX_KEPT)]


def _help_for(armies: tuple[Army, Army], side: int, target: float) -> Iterator[Candidate]:
    army = armies[side]
    ranks = sorted(filter(can_fight, army.squads), key=_rank_and_file_first)[:MAX_SQUADS]
    singles = [replace(squad, count=1) for squad in ranks]
    most = max(0, MAX_FIGURES - army.size)

    def helped(base: Army, gift: str, recruits: list[Squad]) -> Candidate:
        better = joined(base, recruits)
        pair = (better, armies[1]) if side == 0 else (armies[0], better)
        counts = Counter(recruit.name for recruit in recruits)
        parts = [f"{count}\N{MULTIPLICATION SIGN} {name}" for name, count in counts.items()]
        if gift:
            parts.append(gift)
        flaw = ANY_CHANGE + EACH_KIND * len(counts) + (CHANGED_KIT if gift else 0.0)
        if any(map(_is_one_of_a_kind, recruits)):
            flaw += SECOND_HERO
        return Candidate.of(*pair, flaw)._replace(helped=side, help=listed(parts))

    def ladder(base: Army, gift: str, pattern: list[Squad]) -> Iterator[Candidate]:
        def rung(count: int) -> Candidate:
            return helped(base, gift, list(islice(cycle(pattern), count)))

        def lead_at(count: int) -> float:
            lead = rung(count).comparison.log_odds - target
            return lead if side == 0 else -lead

        counts = rungs_near(lead_at, most, WIDTH)
        return (rung(count) for count in counts[:: 1 + len(counts) // MAX_RUNGS] if count or gift)

    for single in singles:
        yield from ladder(army, "", [single])
    if len(singles) > 1:
        yield from ladder(army, "", singles[:2])
    for squad in ranks[:2]:
        for gift, kit in _gifts(squad):
            squads = (replace(each, kit=kit) if each is squad else each for each in army.squads)
            gifted = replace(army, squads=tuple(squads))
            yield from ladder(gifted, gift, [replace(squad, count=1, kit=kit)])


def _is_one_of_a_kind(squad: Squad) -> bool:
    kit = kit_of(squad)
    return kit.hero or kit.leader


def _rank_and_file_first(squad: Squad) -> tuple[bool, int]:
    """More of the commonest figures keeps an army's character."""
    return _is_one_of_a_kind(squad), -squad.count


def _gifts(squad: Squad) -> Iterator[tuple[str, str]]:
    """Steps that are smaller than a figure, each in words and as the squad's new kit."""
    kit = kit_of(squad)
    helmet = Item("helmet")
    bareheaded = all(item.gadget != "helmet" for item in kit.items)
    if kit.body == "minifig" and bareheaded and len(kit.items) < MAX_ITEMS:
        helmeted = replace(kit, items=(*kit.items, helmet))
        yield f"a helmet for each {squad.name}", format_kit(helmeted)
    for more, hearts in ((1, "an extra heart"), (2, "2 extra hearts")):
        if kit.blocks + more <= MAX_BLOCKS:
            tougher = replace(kit, blocks=kit.blocks + more)
            yield f"{hearts} for each {squad.name}", format_kit(tougher)
