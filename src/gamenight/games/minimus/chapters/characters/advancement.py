"""Between play sessions: buying ranks and new special abilities."""

from collections.abc import Iterator

from gamenight.core import (
    EVERYONE,
    Chapter,
    Command,
    Context,
    Forbidden,
    Id,
    Name,
    Offer,
    Refusal,
    Seat,
    Text,
)
from gamenight.games.minimus.model import cast, lookup
from gamenight.games.minimus.model.characters import growth, purse, sheets
from gamenight.games.minimus.model.characters.growth import NEW_SKILL_COST
from gamenight.games.minimus.model.limits import need_room
from gamenight.games.minimus.model.wording import tidy
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import (
    MAX_ABILITIES,
    MAX_RANK,
    MAX_SKILLS,
    Character,
    Skill,
)
from gamenight.games.minimus.state.steps import Proposal

chapter = Chapter[State]()
ABILITY_COST = 12


class BuyRank(Command):
    """One rank more in a skill, or the first rank in a new one. With `new` it must be that."""

    skill: Name
    new: bool = False
    character: Id | None = None


class ProposeAbility(Command):
    ability: Name
    character: Id | None = None


class JudgeAbility(Command):
    """Approve a proposal. The GM or its maker may throw it out instead."""

    proposal: Id
    approve: bool = True


def _learner(state: State, seat: Seat, character_id: str | None) -> Character:
    character = cast.own_character(state, seat, character_id)
    cast.must_be_in_play(character)
    if state.in_session:
        raise Refusal("Ranks and abilities are bought between play sessions.")
    return character


@chapter.rule
def buy_rank(state: State, seat: Seat, command: BuyRank, ctx: Context) -> None:
    character = _learner(state, seat, command.character)
    if not (skill := lookup.named(character.skills, command.skill)):
        need_room(character.skills, MAX_SKILLS, "skills on one sheet")
        character.skills.append(skill := Skill(tidy(command.skill)))
    if skill.rank >= MAX_RANK:
        raise Refusal("No skill goes past rank twelve.")
    cost = growth.next_rank_cost(skill.rank)
    if command.new and skill.rank:
        known = f"{character.name} already has {skill.name}"
        raise Refusal(f"{known}, whose next rank costs {purse.bennies(cost)}.")
    purse.pay(character, cost, f"Rank {skill.rank + 1} in {skill.name}")
    skill.rank += 1
    text = f"{character.name} spends {purse.bennies(cost)} on rank {skill.rank} in {skill.name}."
    ctx.tell(EVERYONE, text, kind="bennie", rule="advancement")


@chapter.rule
def propose_ability(state: State, seat: Seat, command: ProposeAbility, ctx: Context) -> None:
    character = _learner(state, seat, command.character)
    name = sheets.new_ability(command.ability).name
    if lookup.named(character.abilities, name):
        raise Refusal(f"{character.name} already has {name}")
    need_room(character.abilities, MAX_ABILITIES, "abilities on one sheet")
    purse.must_afford(character, ABILITY_COST, "A new ability")
    state.proposals = [each for each in state.proposals if each.character != character.id]
    state.proposals.append(Proposal(ctx.new_id(), character.id, name))
    text = f"{character.name} would like to become {name} Two other players and the GM must agree."
    ctx.tell(EVERYONE, text, rule="advancement")


@chapter.rule
def judge_ability(state: State, seat: Seat, command: JudgeAbility, ctx: Context) -> None:
    proposal = lookup.get(state.proposals, command.proposal, "proposal")
    character = lookup.get(state.characters, proposal.character, "character")
    if not command.approve:
        if character.seat != seat.id:
            seat.must_be_host("throw out someone else's proposal")
        state.proposals.remove(proposal)
        text = f"{character.name} will not become {proposal.ability}"
        ctx.tell(EVERYONE, text, rule="advancement")
        return
    if character.seat == seat.id:
        raise Forbidden("Others have to approve your new ability.")
    if proposal.gm if seat.is_host else seat.id in proposal.players:
        raise Refusal("You have already approved it.")
    if seat.is_host:
        proposal.gm = True
    else:
        proposal.players.append(seat.id)
    ctx.tell(EVERYONE, f"{seat.name} approves of {proposal.ability}", rule="advancement")


def grant_approved(state: State, ctx: Context) -> None:
    for proposal in list(state.proposals):
        character = lookup.get(state.characters, proposal.character, "character")
        if proposal.gm and not growth.approvals_missing(state, proposal):
            state.proposals.remove(proposal)
            known = lookup.named(character.abilities, proposal.ability)
            full = len(character.abilities) >= MAX_ABILITIES
            if known or full or character.bennies < ABILITY_COST:
                text = f"{character.name} can no longer buy {proposal.ability}"
                ctx.tell(EVERYONE, text, rule="advancement")
                continue
            character.bennies -= ABILITY_COST
            character.abilities.append(sheets.new_ability(proposal.ability))
            text = f"{character.name} spends twelve bennies, and is now {proposal.ability}"
            ctx.tell(EVERYONE, text, kind="bennie", rule="advancement", story="beat")


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    for proposal in state.proposals:
        mine = cast.seat_of(cast.actor_of(state, proposal.character)) == seat.id
        if not (mine or (proposal.gm if seat.is_host else seat.id in proposal.players)):
            yield Offer.of(JudgeAbility, "Approve", proposal=proposal.id, approve=True)
        if mine or seat.is_host:
            label = "Withdraw" if mine else "Refuse"
            yield Offer.of(JudgeAbility, label, proposal=proposal.id, approve=False)
    character = cast.character_at(state, seat.id)
    if state.in_session or not character or character.stage != "ready":
        return
    ranks = sum(skill.rank for skill in character.skills)
    now = f"{character.id}:{state.session}:{ranks}:{len(character.abilities)}"
    for skill in character.skills:
        if (
            skill.rank < MAX_RANK
            and (cost := growth.next_rank_cost(skill.rank)) <= character.bennies
        ):
            label = f"{skill.name} {skill.rank + 1} for {purse.bennies(cost)}"
            yield Offer.of(BuyRank, label, skill=skill.name, answers=now)
    if character.bennies >= NEW_SKILL_COST and len(character.skills) < MAX_SKILLS:
        name = Text("skill", "Skill", max_length=80)
        label = f"A new skill for {purse.bennies(NEW_SKILL_COST)}"
        yield Offer.of(BuyRank, label, name, new=True, answers=now)
    if character.bennies >= ABILITY_COST and len(character.abilities) < MAX_ABILITIES:
        name = Text("ability", "Ability", max_length=79)
        label = f"A new ability for {purse.bennies(ABILITY_COST)}"
        yield Offer.of(ProposeAbility, label, name, answers=now)
