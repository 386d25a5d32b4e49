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

    def wants(self, dice: str, ctx: Context) -> bool:
        """Dice that were asked for while the target stood have fallen. No more are asked for."""
        return ctx.hold(f"{self.target.monster} {dice}", self.monster is not None)

    def resolve(self, damage_rolls: dict[int, int], ctx: Context) -> None:
        """`damage_rolls` holds the totals by size of die, so that one roll serves every target."""
        move, target, seat = self.move, self.target, self.seat.id
        if not self.wants("d20s", ctx):
            ctx.tell(EVERYONE, f"{target.what}: the target is gone.", rule="attacks")
            return
        faces = ctx.roll(20, target.slots, target.what, seat)
        needs = odds.face_needed(odds.total(move.parts), target.defense)
        hits = sum([face >= needs for face in faces])
        whole = self.state.options.shrug == "whole"
        shrugged = (
            (hits > 0 or (whole and move.half_on_miss))
            and target.shrug_die > 1
            and self.wants("shrug", ctx)
            and ego.shrugs(target.label, target.shrug_die, seat, ctx)
        )
        damage = 0
        harms = (hits or move.half_on_miss) and move.dice and not (shrugged and whole)
        if harms and self.wants("damage", ctx):
            if target.die not in damage_rolls:
                what = f"{target.hero}'s damage" + (f" in d{target.die}s" if damage_rolls else "")
                damage_rolls[target.die] = sum(ctx.roll(target.die, move.dice, what, seat))
            damage = move.damage(damage_rolls[target.die], hits, len(faces) - hits)
        results = self.land(damage, move.condition if hits and not shrugged else "none")
        if ctx.listening:
            self.tell(faces, hits, shrugged, results, ctx)

    def land(self, damage: int, condition: Affliction) -> list[str]:
        """Returns what came of it, in words."""
        hero, monster = self.hero, self.monster
        if not monster:
            return ["the target is gone"]
        results = []
        monster.hp = max(0, monster.hp - damage)
        if damage:
            results.append(f"{damage} damage" + (" (weakened)" if self.move.percent < 100 else ""))
        if not monster.hp:
            monster.conditions, monster.challenged = [], False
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
        state, hero, monster, target = self.state, self.hero, self.monster, self.target
        whole = state.options.shrug == "whole"
        words = [counted(hits, "hit") if len(faces) > 1 else "hit" if hits else "miss"]
        if shrugged:
            words.append("shrugged off" if whole else "the effect is shrugged off")
        outcome = ", ".join(words + results)
        bonus, best = odds.total(self.move.parts), max(faces)
        rolls = "; ".join(odds.versus(face, bonus, target.defense) for face in faces)
        success = hits > 0 and not (shrugged and whole)
        ctx.tell(
            EVERYONE,
            f"{target.what} ({rolls}): {outcome}.",
            kind="attack",
            rule="ego" if shrugged or len(faces) > 1 else "attacks",
            modifiers=odds.as_modifiers(self.move.parts),
            data=Result(
                hero.name, target.what, best, best + bonus, target.defense, success, outcome
            ),
        )
        if monster and not monster.hp and (monster.size > 1 or not foes(state)):
            last = "" if foes(state) else ", the last foe standing"
            ctx.tell(EVERYONE, f"{hero.name} brings down {monster.label}{last}.", story="beat")
