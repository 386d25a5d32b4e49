"""Random play of Minimus."""

from gamenight.core import HOST, Data, Pick, Text
from gamenight.games.minimus.model import cast, lookup
from gamenight.games.minimus.model.rolls import wounds
from gamenight.games.minimus.model.rounds import deck
from gamenight.games.minimus.state.item_kinds import RememberedKind
from gamenight.games.minimus.state.people import MAX_ITEM_DETAILS, Npc, Wound
from gamenight.games.minimus.state.steps import DECK_SIZE, Bid, Contest, Side, Slot
from tests.games.minimus.desk_driver import MARK, ONCE_KNOWN, DeskDriver, mark

WEIGHTS = {
    **dict.fromkeys(("end_plot", "end_session", "end_scene", "end_rounds"), 0.15),
    **dict.fromkeys(("remove_actor", "release_character", "type_sheet", "set_options"), 0.1),
    **dict.fromkeys(("clear_stage", "share_secret", "describe_wound", "set_presence"), 0.1),
    **dict.fromkeys(("assign_flaw", "assign_secret", "reveal_secret", "write_secret"), 0.08),
    **dict.fromkeys(("award_bennie", "nominate", "act_on_goal", "pay_flaw", "dismiss"), 0.15),
    **dict.fromkeys(("write_goal", "complete_goal", "write_introduction", "remove_item"), 0.1),
    **dict.fromkeys(("write_relationship", "remove_relationship", "oppose_ability"), 0.15),
    **dict.fromkeys(("set_portrait", "correct_scene", "correct_plot", "set_scene_picture"), 0.1),
    **dict.fromkeys(("adjust_roll", "veto", "buy_rank", "end_trade", "end_turn"), 0.3),
    **dict.fromkeys(("attack", "deal", "trade", "seal_bid", "stand", "choose_fate"), 3),
    **dict.fromkeys(("write_events", "list_skills", "give_abilities", "place_ranks"), 5),
    **dict.fromkeys(("take_flaw", "give_up_ability", "finish_character", "claim_character"), 2),
    **dict.fromkeys(("begin_round", "start_character", "resolve_scene", "propose_ability"), 3),
    **dict.fromkeys(("play_card", "write_card", "open_scene"), 0.5),
}
SKILLS = ("Defense", "Medic", "Bow", "Knife", "1H Melee", "Notice", "Rifle")
PARTS = ("relationship", "goal", "replaces", "item", "of")
"""The `Data` blanks that name a part of a sheet."""
ARMS = ("knife", "bow", "rifle", "greatsword", "mail", "rope")


def starting_ranks(names, random):
    ranks = dict.fromkeys(names, 1)
    while sum(ranks.values()) < 12:
        ranks[random.choice([name for name in names if ranks[name] < 4])] += 1
    return ranks


def part_of_sheet(state, seat, command, random):
    """The fields that name a part of the sheet which the command is for."""
    actor = cast.own(state, seat, command.get("character") or command.get("actor"))
    match command["type"]:
        case "write_relationship":
            return {"relationship": random.choice(actor.relationships).id}
        case "write_goal":
            return {"goal": random.choice(actor.goals).id}
        case "give_item":
            return {"replaces": random.choice(actor.items).id}
        case "add_item_detail":
            with_room = [item for item in actor.items if len(item.details) < MAX_ITEM_DETAILS]
            return {"item": random.choice(with_room).id}
    wordings = [("name", ""), *(("skill", skill.name) for skill in actor.skills[:1])]
    wordings += [("goal", goal.id) for goal in actor.goals]
    what, of = random.choice(wordings)
    return {"what": what, "of": of, "to": f"Reworded {random.randrange(10**6)}"}


def could_save_up(state):
    return not state.in_session and any(each.bennies < 12 for each in cast.party(state)[:1])


def has_unhurt_healer(state):
    party = cast.party(state)
    healer = any(lookup.named(each.abilities, "Healing!") for each in party)
    return healer and not any(each.wounds for each in party)


RARE_STEPS = {
    "correct": could_save_up,
    "set_wounds": has_unhurt_healer,
    "attack": lambda state: len(deck.acting_now(state)) > 1,
    "begin_round": lambda state: not state.drawn and len(cast.party(state)) > 1,
    "deal": lambda state: not state.drawn,
    "flip": lambda state: state.round.number == 1,
    "set_card": lambda state: len(deck.acting_now(state)) == 1 < len(deck.yet_to_act(state)),
    "open_scene": lambda state: state.scenes < 2 and len(cast.party(state)) > 1,
}
"""When a command leads to a step that chance alone would seldom reach."""


def knows_card(seat, actor):
    return cast.plays(seat, actor) and not seat.stand_in


class MinimusDriver(DeskDriver):
    # fmt: off
    once = frozenset({
        "act_on_goal", "answer", "attack", "award_bennie", "begin_round", "begin_session",
        "boost", "buy_rank", "check", "choose_fate", "complete_goal", "deal", "end_scene",
        "end_session", "end_turn", "heal", "nominate", "open_scene", "oppose", "pay_flaw",
        "play_card", "reroll", "resolve_scene", "seal_bid", "stand", "use_ability",
    })
    # fmt: on
    steps = 150

    def weight(self, play, seat, offer):
        """What has not been tried at this table comes first, so that short games go far."""
        kind = offer.command["type"]
        if kind in RARE_STEPS and RARE_STEPS[kind](play.state):
            return 25
        weight = WEIGHTS.get(kind) or super().weight(play, seat, offer)
        return weight if kind in vars(play).get("tried", ()) else weight * 8

    def fill(self, play, seat, offer, random):
        command = super().fill(play, seat, offer, random)
        vars(play).setdefault("tried", set()).add(command["type"])
        if any(isinstance(blank, Data) and blank.field in PARTS for blank in offer.blanks):
            command |= part_of_sheet(play.state, seat, command, random)
        if command["type"] == "add_npc":
            command["picture"] = mark(random)
        if command["type"] == "correct":
            command["to"] = random.choice([0, 4, 25])
            if RARE_STEPS["correct"](play.state):
                command |= {"actor": cast.party(play.state)[0].id, "to": 25}
        return command

    def fill_blank(self, play, seat, offer, blank, random):
        match blank:
            case Data(field="ranks"):
                character = cast.actor_of(play.state, offer.command["character"])
                return starting_ranks([skill.name for skill in character.skills], random)
            case Data(field="sheet"):
                return {
                    "name": f"Typed {random.randrange(1000)}",
                    "skills": starting_ranks(SKILLS, random),
                    "abilities": ["Healing!", "Tough"][: random.randint(1, 2)],
                    "goals": ["Go home"],
                    "secret": mark(random),
                    "equipment": [{"name": random.choice(ARMS), "details": ["Worn smooth"]}],
                }
            case Data() if blank.field in PARTS:
                return None  # It depends on whose sheet was picked, so `fill` chooses it.
            case Pick(field="rank"):
                return blank.choices[0].value
            case Text(field="secret"):
                return mark(random)
            case Text(field="line"):
                name = f"Stranger{random.randrange(1000)}z"
                return f"{name} +2, {random.choice(ARMS)}, Sly!, {random.randrange(3)} bennies"
            case Text(field="skill") if blank.suggestions:
                return random.choice(blank.suggestions)
        return super().fill_blank(play, seat, offer, blank, random)

    def scramble(self, state, seat, random):
        super().scramble(state, seat, random)
        self._scramble_cards(state, seat, random)
        for bidder in state.clash.bidders if state.clash else ():
            if bidder.bid and (bidder.bid.by != seat.id or seat.stand_in):
                bidder.bid = Bid(random.randrange(9), text=mark(random), by=bidder.bid.by)
        if not seat.is_host:
            self._scramble_npcs(state, random)
            state.item_kinds.append(RememberedKind(mark(random), "sword", secret=True))
            for character in state.characters:
                mine = character.seat == seat.id
                if character.secret_known_to == "gm":
                    character.secret = mark(random)
                elif not mine and character.secret_known_to != "table":
                    character.secret = random.choice(["", mark(random)])
                known_to = character.second_secret_known_to
                if known_to == "gm" or (known_to == "owner" and not mine):
                    character.second_secret = random.choice(["", mark(random)])
        return True

    def _scramble_cards(self, state, seat, random):
        for slot in state.round.slots if state.round else ():
            unseen = not slot.face_up and not knows_card(seat, cast.actor_of(state, slot.actor))
            if slot.card is not None and unseen:
                slot.card = random.randrange(DECK_SIZE)
        state.drawn = random.sample(range(DECK_SIZE), random.randrange(DECK_SIZE))

    def _scramble_npcs(self, state, random):
        hidden = {npc.id for npc in state.npcs if npc.hidden}
        state.npcs = [npc for npc in state.npcs if not npc.hidden]
        state.contests = [contest for contest in state.contests if not contest.secret]
        lurker = Npc(id=mark(random), name=mark(random), hidden=True, wounds=[Wound("w", 1)])
        lurker.picture = mark(random)
        # One who is named after someone on the map must not change that person's initials.
        lurker.name = random.choice([lurker.name, *(each.name for each in state.desk.map.people)])
        lurker.condition = random.choice(["able", "able", "may-be-dead"])
        state.npcs.insert(random.randint(0, len(state.npcs)), lurker)
        side = Side(lurker.id, "Notice", [], [[7]])
        state.contests.append(Contest(mark(random), [side], 12, secret=True, settled=True))
        if round_ := state.round:
            round_.slots = [slot for slot in round_.slots if slot.actor not in hidden]
            card = None if round_.phase == "declaring" else random.randrange(DECK_SIZE)
            slot = Slot(lurker.id, mark(random), card, round_.phase == "acting")
            round_.slots.insert(random.randint(0, len(round_.slots)), slot)

    def secrets(self, state, seat):
        texts = []
        shown = {npc.picture for npc in state.npcs if not npc.hidden}
        shown |= {each.picture for each in state.desk.map.people if not each.hidden} | ONCE_KNOWN
        for character in () if seat.is_host else state.characters:
            mine = character.seat == seat.id
            if not mine and character.secret_known_to != "table":
                texts.append(character.secret)
            if character.second_secret_known_to == "gm":
                texts.append(character.second_secret)
        if not seat.is_host:
            texts += [npc.picture for npc in state.npcs if npc.hidden and npc.picture not in shown]
        return super().secrets(state, seat) + [text for text in texts if text.startswith(MARK)]

    def invariants(self, before, seat, command, after):
        if command["type"] == "trade":
            cards = [sorted(slot.card for slot in state.round.slots) for state in (before, after)]
            assert cards[0] == cards[1]
        if command["type"] == "reroll" and command.get("goal"):
            assert [c.goals for c in before.characters] == [c.goals for c in after.characters]
        for npc in (each for each in after.npcs if each.on_map and not each.hidden):
            person = lookup.get(after.desk.map.people, npc.on_map.person, "person")
            assert (person.name, person.picture, person.hidden) == (npc.name, npc.picture, False)
            assert (person.dead, person.wound) == (npc.condition == "dead", wounds.penalty(npc))
        assert all(character.seat != HOST for character in after.characters)

    def step_kinds(self, state):
        kinds = {
            "passing-sheets": any(each.stage != "ready" for each in state.characters),
            "questions": state.scene and state.scene.askers,
            "called-roll": state.calls,
            "open-roll": any(not each.settled for each in state.contests),
            "simultaneous": any(each.held for each in state.contests),
            "sealed-bid": state.clash and any(each.bid for each in state.clash.bidders),
            "nomination": state.claims,
            "proposal": state.proposals,
            "fate": any(each.condition == "may-be-dead" for each in cast.everyone(state)),
        }
        phase = [state.round.phase] if state.round else []
        return [kind for kind, present in kinds.items() if present] + phase


DRIVER = MinimusDriver()
