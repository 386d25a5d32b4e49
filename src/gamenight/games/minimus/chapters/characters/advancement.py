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
    refuse,
)
from gamenight.core.records import NAME_LENGTH
from gamenight.games.minimus.model import cast, lookup
from gamenight.games.minimus.model.characters import growth, purse, sheets
from gamenight.games.minimus.model.characters.growth import ABILITY_COST, NEW_SKILL_COST
from gamenight.games.minimus.model.characters.sheets import MAX_ABILITY_NAME
from gamenight.games.minimus.model.limits import why_no_room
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


class BuyRank(Command):
    """Between play sessions, buy one rank more in a skill, or the first rank in a new one.

    With `new`, a skill that the character already has is refused.
    """

    skill: Name
    new: bool = False
    character: Id | None = None


class ProposeAbility(Command):
    """Between play sessions, ask to buy a special ability. Two other players and the GM must
    approve.
    """

    ability: Name
    character: Id | None = None


class JudgeAbility(Command):
    """Approve a proposal. The GM or its maker may throw it out instead."""

    proposal: Id
    approve: bool = True


def why_not_learn(state: State, character: Character) -> str:
    if why_not := cast.why_not_in_play(character):
        return why_not
    return "Ranks and abilities are bought between play sessions." if state.in_session else ""


def why_not_buy_new_skill(character: Character, name: str) -> str:
    no_room = why_no_room(character.skills, MAX_SKILLS, "skills on one sheet")
    return no_room or purse.why_not_afford(character, NEW_SKILL_COST, f"Rank 1 in {name}")


def why_not_buy_rank(character: Character, skill: Skill, *, as_new: bool = False) -> str:
    if skill.rank >= MAX_RANK:
        return "No skill goes past rank twelve."
    cost = growth.next_rank_cost(skill.rank)
    if as_new and skill.rank:
        known = f"{character.name} already has {skill.name}"
        return f"{known}, whose next rank costs {purse.bennies(cost)}."
    return purse.why_not_afford(character, cost, f"Rank {skill.rank + 1} in {skill.name}")


@chapter.rule
def buy_rank(state: State, seat: Seat, command: BuyRank, ctx: Context) -> None:
    character = cast.own_character(state, seat, command.character)
    refuse(why_not_learn(state, character))
    if skill := lookup.named(character.skills, command.skill):
        refuse(why_not_buy_rank(character, skill, as_new=command.new))
    else:
        skill = Skill(tidy(command.skill))
        refuse(why_not_buy_new_skill(character, skill.name))
        character.skills.append(skill)
    cost = growth.next_rank_cost(skill.rank)
    character.bennies -= cost
    skill.rank += 1
    text = f"{character.name} spends {purse.bennies(cost)} on rank {skill.rank} in {skill.name}."
    ctx.tell(EVERYONE, text, kind="bennie", rule="advancement")


def why_not_buy_ability(character: Character) -> str:
    no_room = why_no_room(character.abilities, MAX_ABILITIES, "abilities on one sheet")
    return no_room or purse.why_not_afford(character, ABILITY_COST, "A new ability")


@chapter.rule
def propose_ability(state: State, seat: Seat, command: ProposeAbility, ctx: Context) -> None:
    character = cast.own_character(state, seat, command.character)
    refuse(why_not_learn(state, character))
    name = sheets.new_ability(command.ability).name
    if lookup.named(character.abilities, name):
        raise Refusal(f"{character.name} already has {name}")
    refuse(why_not_buy_ability(character))
    state.proposals = [each for each in state.proposals if each.character != character.id]
    state.proposals.append(Proposal(ctx.new_id(), character.id, name))
    text = f"{character.name} would like to become {name} Two other players and the GM must agree."
    ctx.tell(EVERYONE, text, rule="advancement")


def why_not_approve(seat: Seat, proposal: Proposal) -> str:
    approved = proposal.gm if seat.is_host else seat.id in proposal.players
    return "You have already approved it." if approved else ""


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
    refuse(why_not_approve(seat, proposal))
    if seat.is_host:
        proposal.gm = True
    else:
        proposal.players.append(seat.id)
    ctx.tell(EVERYONE, f"{seat.name} approves of {proposal.ability}", rule="advancement")


def grant_approved(state: State, ctx: Context) -> None:
    """Gives each ability that the table has approved, if it can still be bought."""
    for proposal in list(state.proposals):
        character = lookup.get(state.characters, proposal.character, "character")
        if proposal.gm and not growth.approvals_missing(state, proposal):
            state.proposals.remove(proposal)
            known = lookup.named(character.abilities, proposal.ability)
            if known or why_not_buy_ability(character):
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
        if not mine and not why_not_approve(seat, proposal):
            yield Offer.of(JudgeAbility, "Approve", proposal=proposal.id, approve=True)
        if mine or seat.is_host:
            label = "Withdraw" if mine else "Refuse"
            yield Offer.of(JudgeAbility, label, proposal=proposal.id, approve=False)
    character = cast.character_at(state, seat.id)
    if not character or why_not_learn(state, character):
        return
    ranks = sum(skill.rank for skill in character.skills)
    now = f"{character.id}:{state.session}:{ranks}:{len(character.abilities)}"
    for skill in character.skills:
        if not why_not_buy_rank(character, skill):
            cost = growth.next_rank_cost(skill.rank)
            label = f"{skill.name} {skill.rank + 1} for {purse.bennies(cost)}"
            yield Offer.of(BuyRank, label, skill=skill.name, answers=now)
    if not why_not_buy_new_skill(character, "a new skill"):
        name = Text("skill", "Skill", max_length=NAME_LENGTH)
        label = f"A new skill for {purse.bennies(NEW_SKILL_COST)}"
        yield Offer.of(BuyRank, label, name, new=True, answers=now)
    if not why_not_buy_ability(character):
        name = Text("ability", "Ability", max_length=MAX_ABILITY_NAME)
        label = f"A new ability for {purse.bennies(ABILITY_COST)}"
        yield Offer.of(ProposeAbility, label, name, answers=now)
