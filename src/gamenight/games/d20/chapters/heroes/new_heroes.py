"""Making heroes: six scores, assigned as the player likes, and one of the six classes."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from gamenight.core import (
    COMPUTER_GM,
    EVERYONE,
    GM,
    Audience,
    Chapter,
    Command,
    Context,
    Flag,
    Id,
    Line,
    Name,
    Offer,
    Pick,
    PictureBlank,
    PictureId,
    Prose,
    Seat,
    Shown,
    Text,
    listed,
    refuse,
)
from gamenight.core.records import NAME_LENGTH, PROSE_LENGTH
from gamenight.games.d20.chapters.heroes.roster import RetireHero, retire_hero
from gamenight.games.d20.model.choices import hero_choices, word_choices
from gamenight.games.d20.model.computer import keeper_of
from gamenight.games.d20.model.heroes import sheet
from gamenight.games.d20.model.heroes.party import (
    holder_of,
    own_hero,
    plays,
    why_damage_comes_first,
)
from gamenight.games.d20.model.heroes.scores import (
    arranged,
    raised_die,
    read_scores,
    score_of,
    typed_score,
)
from gamenight.games.d20.model.heroes.wounds import withdraw
from gamenight.games.d20.state import Hero, Score, State
from gamenight.games.d20.state.limits import MAX_HEROES, SCORE_DICE, SCORE_DIE, Title
from gamenight.games.d20.state.terms import ABILITIES, CLASSES, Ability, HeroClass, display_name

chapter = Chapter[State]()
SixScores = Annotated[list[Annotated[int, Meta(ge=0, le=99)]], Meta(min_length=6, max_length=6)]


class NewHero(Command):
    """Roll six scores, or give `scores` from Strength to Charisma. The GM's are ready-made.

    Or give them as a typed `line`, which may name its abilities: "Dex 15, Str 13, ...".
    """

    name: Title = ""
    scores: SixScores | None = None
    line: Line | None = None


class ScoresPreview(Shown):
    """Empty for scores that are still to be rolled."""

    scores: dict[Ability, int]


class SwapScores(Command):
    """Exchange two of a hero's ability scores. After the hero's first fight, only the GM may."""

    first: Ability
    second: Ability
    hero: Id = ""


class ClaimClass(Command):
    """Give a hero a class that no living hero has.

    With `arrange`, the scores are also put where they suit the class.
    """

    hero_class: HeroClass
    arrange: bool = False
    hero: Id = ""


class DescribeHero(Command):
    """Rename a hero, rewrite what their sheet says `about` them, or change their portrait."""

    name: Name | None = None
    about: Prose | None = None
    picture: PictureId | None = None
    hero: Id = ""


def why_no_new_hero(state: State, seat: Seat) -> str:
    if len(state.heroes) >= MAX_HEROES:
        return f"A table holds at most {MAX_HEROES} heroes: retire one first."
    has_hero = any(hero.seat == seat.id and hero.health != "dead" for hero in state.heroes)
    if has_hero and not seat.is_host:
        return "You already have a hero."
    return ""


def _audience(hero: Hero) -> Audience:
    """Who hears about this hero. Making a ready-made one is the GM's preparation."""
    return EVERYONE if hero.seat or hero.veteran else GM


def _typed_scores(command: NewHero) -> list[Score]:
    values = command.scores if command.line is None else read_scores(command.line)
    return [typed_score(value) for value in values or ()]


@chapter.preview
def preview_new_hero(state: State, seat: Seat, command: NewHero) -> ScoresPreview:
    values = [score.value for score in _typed_scores(command)]
    return ScoresPreview(dict(zip(ABILITIES, values, strict=False)))


@chapter.rule
def new_hero(state: State, seat: Seat, command: NewHero, ctx: Context) -> None:
    refuse(why_no_new_hero(state, seat))
    default_name = f"Hero {len(state.heroes) + 1}" if seat.is_host else seat.name
    name = command.name.strip() or default_name
    scores = _typed_scores(command)
    how = "typed in" if scores else "rolled"
    if not scores:
        prompts = [f"Score {n} of 6" for n in range(1, 7)]
        scores = [score_of(ctx.roll(SCORE_DIE, SCORE_DICE, what, seat.id)) for what in prompts]
    owner = "" if seat.is_host else seat.id
    hero = Hero(ctx.new_id(), name, dict(zip(ABILITIES, scores, strict=True)), seat=owner)
    state.heroes.append(hero)
    text = f"Scores {how} for {name}: {listed(str(score.value) for score in scores)}."
    if any(raised_die(score.dice) is not None for score in scores):
        text += " The lowest die above 1 counts as a 6."
    ctx.tell(_audience(hero), text, rule="scores")


def why_no_rebuild(state: State, seat: Seat, hero: Hero) -> str:
    """Why this seat cannot change the hero's scores or class."""
    if hero.health == "dead":
        return f"{hero.name} is dead."
    if hero.veteran and not seat.is_host:
        return f"{hero.name} has been in a fight, so only the GM can change that now."
    return why_damage_comes_first(state, seat, hero)


@chapter.rule
def swap_scores(state: State, seat: Seat, command: SwapScores, ctx: Context) -> None:
    hero = own_hero(state, seat, command.hero)
    first = command.first
    second = command.second
    refuse(why_no_rebuild(state, seat, hero))
    with sheet.keeping_wounds(state):
        hero.scores[first], hero.scores[second] = hero.scores[second], hero.scores[first]
    both = dict.fromkeys((first, second))
    now = listed(f"{display_name(ability)} {hero.scores[ability].value}" for ability in both)
    ctx.tell(_audience(hero), f"{hero.name} now has {now}.", rule="scores")


def why_taken(state: State, hero_class: HeroClass) -> str:
    if holder := keeper_of(state, hero_class):
        return f"{holder.name} is already the {hero_class}, and a party has one of each class."
    return ""


@chapter.rule
def claim_class(state: State, seat: Seat, command: ClaimClass, ctx: Context) -> None:
    hero = own_hero(state, seat, command.hero)
    wanted = command.hero_class
    refuse(why_no_rebuild(state, seat, hero))
    if hero.hero_class != wanted:
        refuse(why_taken(state, wanted))
        if companion := holder_of(state, wanted):
            retire_hero(state, COMPUTER_GM, RetireHero(companion.id), ctx)
    before = hero.hero_class
    if before and before != wanted:
        withdraw(state, hero)
        hero.spent = {}
    with sheet.keeping_wounds(state):
        hero.hero_class = wanted
        if command.arrange:
            hero.scores = arranged(list(hero.scores.values()), wanted)
    if before:
        ctx.tell(_audience(hero), f"{hero.name} is now the {wanted}.", rule=wanted)
    else:
        ctx.tell(EVERYONE, f"{hero.name} the {wanted} joins the party.", rule=wanted, story="beat")


@chapter.rule
def describe_hero(state: State, seat: Seat, command: DescribeHero, ctx: Context) -> None:
    hero = own_hero(state, seat, command.hero)
    if command.name is not None and command.name.strip() != hero.name:
        text = f"{hero.name} is now called {command.name.strip()}."
        ctx.tell(_audience(hero), text, story="beat" if _audience(hero) == EVERYONE else None)
        hero.name = command.name.strip()
    if command.about is not None and command.about != hero.about:
        hero.about = command.about
        ctx.tell(_audience(hero), f"{seat.name} writes on {hero.name}'s sheet.")
    if command.picture is not None and command.picture != hero.picture:
        hero.picture = command.picture
        what = "has a new portrait" if hero.picture else "has no portrait now"
        ctx.tell(_audience(hero), f"{hero.name} {what}.")


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not why_no_new_hero(state, seat):
        name = Text("name", "Name", optional=True, max_length=NAME_LENGTH)
        yield Offer.of(NewHero, "Roll a hero", name)
    own = [hero for hero in state.heroes if plays(seat, hero)]
    if not own:
        return
    if unsettled := [hero for hero in own if not why_no_rebuild(state, seat, hero)]:
        who = Pick("hero", "Hero", hero_choices(unsettled))
        abilities = word_choices(ABILITIES)
        pair = Pick("first", "Swap", abilities), Pick("second", "With", abilities)
        yield Offer.of(SwapScores, "Swap two scores", who, *pair)
        if classes := [each for each in CLASSES if not why_taken(state, each)]:
            which = Pick("hero_class", "Class", word_choices(classes))
            arrange = Flag("arrange", "Arrange the scores to suit it", value=True)
            yield Offer.of(ClaimClass, "Claim a class", who, which, arrange)
    who = Pick("hero", "Hero", hero_choices(own))
    name = Text("name", "Name", optional=True, max_length=NAME_LENGTH)
    about = Text("about", "About", optional=True, max_length=PROSE_LENGTH)
    yield Offer.of(DescribeHero, "Name and describe a hero", who, name, about)
    portrait = PictureBlank("picture", "Portrait", portrait=True)
    yield Offer.of(DescribeHero, "Give a hero a portrait", who, portrait)
