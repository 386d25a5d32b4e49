"""Rolls a hero's attack against one target, lands it, and tells the table."""

from msgspec import Struct

from gamenight.core import EVERYONE, Context, Seat, counted
from gamenight.games.d20.model import odds
from gamenight.games.d20.model.fight.attack_moves import AttackMove, AttackTarget
from gamenight.games.d20.model.heroes.wounds import afflict, heal
from gamenight.games.d20.model.monsters import ego
from gamenight.games.d20.model.monsters.scene_monsters import foes
from gamenight.games.d20.model.odds import Result
from gamenight.games.d20.state import Hero, Monster, State
from gamenight.games.d20.state.terms import Affliction


class AttackRoll(Struct):
    """One target's share of an attack. `monster` is None if it went while dice were awaited."""

    state: State
    seat: Seat
    hero: Hero
    move: AttackMove
    target: AttackTarget
    monster: Monster | None

    def needs_dice(self, dice: str, ctx: Context) -> bool:
        """Whether to roll these dice.

        Those that were asked for while the target stood have fallen. No more are asked for.
        """
        return ctx.hold(f"{self.target.monster} {dice}", self.monster is not None)

    def resolve(self, damage_rolls: dict[int, int], ctx: Context) -> None:
        """Rolls to hit, for a shrug and for damage, and lands the result.

        `damage_rolls` holds the totals by size of die, so that one roll serves every target.
        """
        move = self.move
        target = self.target
        seat = self.seat.id
        if not self.needs_dice("d20s", ctx):
            ctx.tell(EVERYONE, f"{target.what}: the target is gone.", rule="attacks")
            return
        faces = ctx.roll(20, target.slots, target.what, seat)
        needs = odds.face_needed(odds.total(move.parts), target.defense)
        hits = sum([face >= needs for face in faces])
        shrugs_all = self.state.options.shrug == "whole"
        shrugged = (
            (hits > 0 or (shrugs_all and move.half_on_miss))
            and target.shrug_die > 1
            and self.needs_dice("shrug", ctx)
            and ego.shrugs(target.label, target.shrug_die, seat, ctx)
        )
        damage = 0
        harms = (hits or move.half_on_miss) and move.dice and not (shrugged and shrugs_all)
        if harms and self.needs_dice("damage", ctx):
            if target.die not in damage_rolls:
                what = f"{target.hero}'s damage"
                if damage_rolls:
                    what += f" in d{target.die}s"
                damage_rolls[target.die] = sum(ctx.roll(target.die, move.dice, what, seat))
            damage = move.damage(damage_rolls[target.die], hits, len(faces) - hits)
        results = self.land(damage, move.condition if hits and not shrugged else "none")
        if ctx.listening:
            self.tell(faces, hits, shrugged, results, ctx)

    def land(self, damage: int, condition: Affliction) -> list[str]:
        """Deals the damage and the condition. Returns what came of it, in words."""
        hero = self.hero
        monster = self.monster
        if not monster:
            return ["the target is gone"]
        results = []
        monster.hp = max(0, monster.hp - damage)
        if damage:
            reasons = odds.in_words(self.move.extra) + ["weakened"] * (self.move.percent < 100)
            results.append(f"{damage} damage" + (f" ({', '.join(reasons)})" if reasons else ""))
        if not monster.hp:
            monster.conditions = []
            monster.challenged = False
            results.append("defeated")
        elif condition != "none":
            afflict(monster, condition)
            monster.rival = hero.id
            results.append(condition)
        if self.move.id == "ordeal" and (regained := heal(self.state, hero, damage // 2)):
            results.append(f"{hero.name} regains {regained}")
        return results

    def tell(
        self, faces: list[int], hits: int, shrugged: bool, results: list[str], ctx: Context
    ) -> None:
        state = self.state
        hero = self.hero
        monster = self.monster
        target = self.target
        shrugs_all = state.options.shrug == "whole"
        words = [_describe_hits(hits, len(faces))]
        if shrugged:
            words.append("shrugged off" if shrugs_all else "the effect is shrugged off")
        outcome = ", ".join(words + results)
        bonus = odds.total(self.move.parts)
        best = max(faces)
        rolls = "; ".join(odds.versus(face, bonus, target.defense) for face in faces)
        success = hits > 0 and not (shrugged and shrugs_all)
        ctx.tell(
            EVERYONE,
            f"{target.what} ({rolls}): {outcome}.",
            kind="attack",
            rule="ego" if shrugged or len(faces) > 1 else "attacks",
            modifiers=odds.as_modifiers(self.move.parts),
            data=Result(
                who=hero.name,
                what=target.what,
                face=best,
                total=best + bonus,
                target=target.defense,
                success=success,
                outcome=outcome,
            ),
        )
        if monster and not monster.hp and (monster.size > 1 or not foes(state)):
            last = "" if foes(state) else ", the last foe standing"
            ctx.tell(EVERYONE, f"{hero.name} brings down {monster.label}{last}.", story="beat")


def _describe_hits(hits: int, rolls: int) -> str:
    if rolls > 1:
        return counted(hits, "hit")
    return "hit" if hits else "miss"
