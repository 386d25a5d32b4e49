/** The rules reference. Its ids are the `rule` of log entries, and `ours` are our rulings. */

import { section } from "@shell";

export const rules = [
  section(
    "overview",
    "A turn at a glance",
    [
      "Minifigz, by Consortium Games, is a skirmish between toy figures, measured in inches and settled with six-sided dice.",
      "A turn opens with initiative. In Mostly Moving each side moves its whole army. In Mostly Attacking the sides alternate, two figures at a time, until every figure has a penny to show that it has acted. The screen draws the penny as a coin.",
      "An attack is one die against one die, and a tie hits. A hit rolls a die of damage, and 4 or more fells an ordinary figure. Weapons, shields and armor shift those numbers, and every gadget costs an inch of speed.",
    ],
    [
      "To move, drag a figure, or tap it and then the ground. To attack, tap it, tap the enemy, and tap Attack. Drag empty ground to pan, and pinch or scroll to zoom.",
      "Keys: N your next figure, A any figure, arrows plan a move, W bend the path, T next target, Enter confirm, Escape cancel, + and − zoom. With nothing planned, Enter goes to the main button. R takes the ruler: the arrows or N move its end, and Enter starts afresh from there.",
    ],
  ),
  section(
    "setup",
    "Setting up",
    [
      "Arrange the field as you please. Armies usually begin a little beyond each other's range, and a roll can decide who sets up first.",
      "Before play, agree on what each gadget does and which figures are Big Figz: things far larger than a person, such as a car or a dinosaur, but not a horse or a cycle.",
    ],
    [
      "Armies line up by themselves; drag figures to deploy by hand. A figure's Kit button records what was agreed about its move, reach, base and seats.",
    ],
  ),
  section(
    "disputes",
    "Disputes",
    ["When players cannot agree, a die settles it."],
    [
      "Each side rolls and the highest wins. Aim at a target and choose “Not right?” to replace the measured reach, range, sight, cover or height until either figure moves or the turn ends.",
    ],
  ),
  section(
    "initiative",
    "Initiative",
    [
      "Every side rolls one die at the start of a turn, and ties roll again. The highest picks first or last for moving, and first or last for attacking. The others follow from high roll to low.",
    ],
    ["Only the sides that tied roll again."],
  ),
  section(
    "moving",
    "Moving",
    [
      "A person moves up to 6″, less 1″ for every gadget carried, along any path that bends round obstacles.",
      "A ridden horse moves 10″ and a horse with a cart 5″. An old tank moves 4″, a modern one 10″, and a car or cycle 18″. Agree on anything else.",
    ],
    [
      "Armor, helmets and shields count as gadgets, and nobody is slowed below 1″. A Big Fig moves 6″ unless agreed otherwise.",
    ],
  ),
  section(
    "terrain",
    "Terrain",
    [
      "Rough ground and climbing halve a figure's speed. Walls, trees and other figures block shots.",
    ],
    [
      "Speed is halved once, and only on the stretch concerned. Walls, buildings and trees block moving and sight. A low wall is climbed and gives cover. A hill's slope is climbed and its top is higher ground.",
    ],
  ),
  section(
    "stopping",
    "Reach and stopping",
    [
      "A figure that began the phase clear of enemy melee weapons has to stop once it comes within an enemy's reach. Only another Big Fig stops a Big Fig.",
    ],
    [
      "Reach is 1″ between bases, even for archers and bare hands, and 2″ for huge weapons and lances.",
    ],
  ),
  section(
    "ramming",
    "Ramming",
    [
      "A Big Fig may drive or stomp through small figures. Each of them dodges on a die at or under its move allowance, or else takes one die of damage. The Big Fig takes a die for each one it hits.",
    ],
    [
      "The rammer's armor counts against each die, and it halts if wrecked. Send it past an enemy to ram, or onto one to walk up to it.",
    ],
  ),
  section(
    "opportunity",
    "Opportunity attacks",
    [
      "Leaving an enemy's reach, in either phase, lets each side fled from strike with one figure and any of its weapons. A shuffle that stays in reach provokes nothing.",
      "The striker takes a penny: it may still make its first-phase move, but does nothing in the second phase. A runner that is faster than a melee striker has +1 defense. If it survives it finishes its move without stopping, and if not it falls after an inch.",
    ],
    [
      "The striker must be one that was fled from, unless the table allows any figure. Standing orders (ask, always, never) answer for a side, so that play need not wait.",
    ],
  ),
  section(
    "scrounging",
    "Scrounging and dropping",
    [
      "A figure on foot with a hand free may pick up one item that it passes, though not armor. It may drop what it carries whenever it likes.",
    ],
    [
      "Helmets cannot be scrounged either, and a Big Fig has hands only if it began with something in them. Speed changes at once with the load. Move over an item to be offered it; drop from the figure's Kit.",
    ],
  ),
  section(
    "actions",
    "Mostly Attacking",
    [
      "The sides take goes, each choosing two of its figures that have no penny. Nobody passes. A chosen figure attacks, moves again, uses something, gets on something or does nothing, and then takes a penny.",
    ],
    [
      "A second move obeys stopping and ramming, and is never a charge. “The rest do nothing” gives all of a side's remaining figures their pennies.",
    ],
  ),
  section(
    "attacking",
    "Attacking",
    [
      "Attacker and defender each roll a die and add their modifiers. The attack hits unless the defender's total is higher. Figures have no facing, and attack once a turn.",
      "A figure may use several weapons at once. Each is rolled separately at −1.",
    ],
    [
      "An action has one target, and uses only what fits in two hands. Damage from several weapons is added up.",
    ],
  ),
  section(
    "shooting",
    "Shooting and throwing",
    [
      "A ranged weapon needs a clear path to a target within its range. Hurry spoils the aim by −2: that is any move during Mostly Moving, or an enemy within reach who is standing its ground. A crossbow is slow to load, and gets no shot at all after such a move.",
      "An axe, a spear or a rock will also fly, and ends up beside the target.",
    ],
    [
      "Poor aim counts once, unless the table makes it stack. A thrown weapon keeps its bonuses and lands by the target, hit or miss.",
    ],
  ),
  section(
    "modifiers",
    "Height and cover",
    [
      "Attacking from above, a saddle included, is +1 attack. A partly covered defender has +1 defense.",
    ],
    [
      "Height counts once. A target has cover when a low wall crosses the line to it, or when its middle is in sight and an edge is not.",
    ],
  ),
  section(
    "gadgets",
    "Gadgets",
    [
      "Melee: a makeshift weapon has no bonus and throws 3″. A small weapon is +1 attack and a large one +1 damage; both throw 6″. A huge weapon has both bonuses and takes two hands, though a rider holds a lance in one.",
      "Ranged: a bow (12″) has no bonus, a crossbow (12″) is +1 damage, a pistol (12″) is +1 attack, and a rifle (18″) has both. Only the pistol is one-handed.",
      "Armor and a helmet are +1 armor each. A shield is +1 defense, but guns call for a riot shield, and lasers and lightswords for a force shield.",
    ],
    [
      "A makeshift weapon takes one hand. A big weapon takes none, and makes one attack roll for all its dice.",
    ],
  ),
  section(
    "damage",
    "Damage and blocks",
    [
      "Each hit rolls a die of damage, plus bonuses. A block is 4 hit points, and falls if the total reaches 4 plus the target's armor. Most figures have one block, and no wounds are kept.",
      "Sturdier figures have more blocks, and a lost block can take a gadget or a power with it. The fallen stay on the field, in pieces.",
    ],
    [
      "Armor counts once, and each further 4 damage takes another block, unless the table allows only one to a hit. Left-over damage is lost.",
    ],
  ),
  section("team-up", "Teaming up", [
    "The two figures of a go may attack one target together. Each weapon rolls to hit on its own, and all the damage is added into one blow. Both take a penny.",
  ]),
  section(
    "unarmed",
    "Bare hands and Kung Fu",
    [
      "A punch has to roll fatal damage twice running. Robots and vehicles may be immune to fists from all but heroes and Big Figz.",
      "Kung Fu needs only the one roll, and gives +1 defense in melee while both hands are empty.",
    ],
    ["A punch rolls two dice and keeps the lower, which comes to the same."],
  ),
  section(
    "charge",
    "Charging",
    [
      "Run straight at a target for at least 4″ during Mostly Moving, and that turn's melee attacks get a +1. The charger puts it on either the attack roll or the damage.",
    ],
    ["The move must end in reach of the target, and one choice covers all the figure's weapons."],
  ),
  section(
    "morale",
    "Morale",
    [
      "If the players wish, losing a hero or a leader tests the nerve of the rest. On a 1 or 2 a follower flees.",
    ],
    [
      "It makes a full move away, which can provoke, and takes a penny. Morale is off unless the table turns it on.",
    ],
  ),
  section(
    "mounts",
    "Mounts and vehicles",
    ["Getting on something is a second-phase action. A rider moves at the mount's speed."],
    [
      "Getting off is an action too, and both are free in set-up. An attacker picks the rider or the mount. A rider whose mount falls is on foot.",
      "A minifig can ride anything with a free seat. A mount that fights, such as a dragon, moves and attacks for itself.",
    ],
  ),
  section(
    "flying",
    "Flying",
    ["How anything unusual moves is for the players to agree."],
    [
      "A flier goes straight over walls, rough ground and figures at full speed, and stops for nobody. It lands at the end of each move, so it fights like anyone else, and leaving an enemy's reach still provokes. It cannot ram.",
      "Flying costs $2 for every die of damage that the figure can deal in a turn.",
    ],
  ),
  section(
    "powers",
    "Powers",
    [
      "Heroes, vehicles and Big Figz can have powers. A permanent one raises one stat by 1: move, attack, damage, defense or armor. Past +2 it is superhuman. Deflecting with a lightsword is worth at least 2 defense, against shots too.",
      "A disposable power adds a die to one of those five for a single action, and is then gone. Three is the most that a figure can hold.",
    ],
    [
      "Spend a power before the dice fall. A defender can spend it in advance, or turn on “Ask me first” in its Kit, which holds a ram too. A rider's move power goes to its mount.",
    ],
  ),
  section(
    "goals",
    "Goals and the end",
    ["The game itself names no winner."],
    [
      "A battle ends when one side is left, and shows who survived. The table may play to be the last side standing, to hold the flag for a number of turns, or to a turn limit.",
    ],
  ),
  section(
    "costing",
    "Costing",
    [
      "Equal numbers of figures and gadgets make a rough match. For a closer one: a figure or horse is $4, a vehicle or Big Fig $8, and a gadget, Kung Fu or a disposable power $1. An extra block is $2, and each extra die of a big weapon is at least that.",
      "Each +1 of defense or armor is $2 a block. Each +1 of move, attack or damage is $2 for every die of damage that the figure can deal in a turn.",
    ],
    ["Being a hero or a leader is free. A cycle is $8 and no Big Fig."],
  ),
  section(
    "floor",
    "Floor mode",
    [],
    [
      "Play with real figures and a tape, while one screen keeps the turn order, pennies, blocks and powers. Tap an attacker and its target, roll what the screen says, and tap Missed, Survived or Down.",
      "Catch up marks the fallen and skips ahead. The quick attack needs no armies at all.",
    ],
  ),
  section(
    "bots",
    "The computer",
    [],
    [
      "The computer can play any side, with the same commands and dice as you. Tap the side badges above the field to hand a side over or take it back. It pauses after an undo.",
      "“Suggest a move” shows what it would do in your place, and why.",
    ],
  ),
];
