"""The sample table: "The Bell Beneath Low Marrow", an adventure for one evening."""

from typing import Any

from gamenight.core import EVERYONE, Context
from gamenight.games.d20.chapters.campaign import setup
from gamenight.games.d20.model.heroes import sheet
from gamenight.games.d20.model.heroes.scores import arranged, score_of
from gamenight.games.d20.model.monsters.bestiary import Kind, bestiary, invent
from gamenight.games.d20.state import Effect, Encounter, Hero, Monster, Note, Options, State
from gamenight.games.d20.state.terms import Affliction, HeroClass

HEROES: list[tuple[str, HeroClass, str, str]] = [
    (
        "Brannoch",
        "fighter",
        "356 245 234 125 223 124",
        "Pulled the ferry for ten years, and misses having something heavy to argue with.",
    ),
    (
        "Ysolt",
        "wizard",
        "456 226 244 134 125 123",
        "Came to measure the flood, and has been asking why it runs uphill.",
    ),
    (
        "Odo",
        "cleric",
        "255 334 236 145 224 113",
        "Keeps the new chapel, which has a tower, a rope and no bell.",
    ),
    (
        "Tamsin",
        "elf",
        "266 344 233 135 126 134",
        "Remembers the valley dry, and who promised that it would stay so.",
    ),
]
SAMPLE_SEATS = [name for name, *_ in HEROES[:3]]
"""For trying it alone. The fourth hero is left for the GM to run, or for a friend to claim."""
SHARED_NOTES = {
    "Low Marrow": "Forty years ago the valley was dammed, and the old village went under the lake. "
    "This summer the water has sunk so far that the belfry stands clear. For three nights its bell "
    "has rung, and each morning someone in the new village has woken up standing in the shallows. "
    "Today the miller's boy did not wake up at home at all.",
    "Your turn": "Add a note of your own. What did your hero's family leave behind in the old "
    "village? Who warned you not to go? Whatever you write here is true.",
}
GM_NOTE = (
    "Read “Low Marrow” aloud, and have each player add a note. Then run the three encounters in "
    "order, with a breather where the party needs one.\n\n"
    "**The truth:** the sexton swore to ring until everyone was out of the valley. One name was "
    "never crossed off his list, so he is still ringing, and he takes any sleeper for the missing "
    "one. The name is the miller's own: she left early, in secret, and never told anyone why.\n\n"
    "**Between fights,** call for checks: Dexterity over the slimy roofs, Intelligence to read the "
    "swollen parish register, Charisma to get the truth from the miller. A failure costs time or "
    "springs a hazard; it never stops the story."
)
SEXTON = Kind(
    "The Sexton",
    level=1,
    size=3,
    about="Eight feet of weed and duty. Asks each hero's name before he strikes.",
    special="Toll of the bell",
    inflicts="stunned",
)


def _encounters(state: State, ctx: Context) -> list[Encounter]:
    def group(count: int, kind: Kind | str, **placing: Any) -> list[Monster]:
        kind = bestiary()[kind] if isinstance(kind, str) else kind
        monsters = [invent(state.house, kind) for _ in range(count)]
        for monster in monsters:
            monster.id = ctx.new_id()
            for key, value in placing.items():
                setattr(monster, key, value)
        return monsters

    def effect(
        name: str, after_round: int, repeats: bool = False, inflicts: Affliction = "none"
    ) -> Effect:
        return Effect(
            id=ctx.new_id(),
            name=name,
            round=after_round,
            repeats=repeats,
            target=state.house.monsters.special_attack,
            dice=1,
            die=6,
            inflicts=inflicts,
        )

    return [
        Encounter(
            ctx.new_id(),
            "The causeway",
            "Looters have roped off the only dry path and want a toll. A crow waits on a chimney. "
            "Once two have fallen the rest will talk: they saw the boy walk past, eyes shut.",
            group(3, "ditch-bandit") + group(1, "gutter-crow", out_of_reach=True),
            text="One strip of stone runs out across the mud to the drowned village. A rope is "
            "strung over it, and three people in wet boots stand up as you come.",
        ),
        Encounter(
            ctx.new_id(),
            "The nave of candles",
            "Every candle is alight under a foot of water, and some of them are moving. The ringer "
            "lies hidden in the font: reveal it when someone reaches for the parish register.",
            group(5, "candle-rat") + group(1, "drowned-ringer", hidden=True),
            [effect("The floor gives way", after_round=2, inflicts="hindered")],
            text="The church is ankle-deep in still, black water. Under it, **hundreds of candles "
            "are burning**.",
        ),
        Encounter(
            ctx.new_id(),
            "The belfry",
            "The boy sleeps beneath the bell. The sexton can be beaten, or told the missing name "
            "(a hard Charisma check, or an easy one with the register). Either way the bell comes "
            "loose, and the new chapel has room for it. Then start the next session to level up.",
            group(1, SEXTON)
            + group(2, "gutter-crow", arrives=1)
            + group(2, "candle-rat", arrives=2),
            [effect("The great bell swings", after_round=3, repeats=True)],
            text="The stair ends under a green bell as big as a cart. The boy lies asleep below "
            "it, and something very tall has hold of the rope.",
        ),
    ]


def sample(options: Options, ctx: Context) -> State:
    state = setup(options, ctx)
    players = iter([seat.id for seat in ctx.seats if not seat.is_host])
    with sheet.keeping_wounds(state):
        for name, hero_class, dice, about in HEROES:
            rolled = [score_of([int(face) for face in three]) for three in dice.split()]
            scores = arranged(rolled, hero_class)
            state.heroes.append(
                Hero(
                    id=ctx.new_id(),
                    name=name,
                    scores=scores,
                    seat=next(players, ""),
                    hero_class=hero_class,
                    about=about,
                )
            )
    # Screens show the newest note first.
    for title, text in reversed(SHARED_NOTES.items()):
        state.notes.append(Note(ctx.new_id(), title, text, seat="", author="The GM"))
    state.notes.append(
        Note(ctx.new_id(), "Running the adventure", GM_NOTE, seat="", author="The GM", secret=True)
    )
    state.encounters = _encounters(state, ctx)
    text = "A drowned bell has rung for three nights in Low Marrow, and the miller's boy is gone."
    ctx.tell(EVERYONE, text, story="beat")
    return state
