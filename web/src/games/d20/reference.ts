import { type RuleSection, section } from "@shell";

/** The first list of each section retells the game's text. The second is our house rules. */
export const rules: RuleSection[] = [
  section(
    "house",
    "The game and our house rules",
    [
      "A fantasy game for about six evenings, with no map and so no opportunity attacks. The GM makes monsters up as needed, and the players help to invent the world.",
    ],
    [
      "The text that we have stops before it gives numbers for fights, and we could not confirm its title or author. Everything marked as ours fills that gap, and this table is unofficial.",
      "The figures here are the standard ones. A GM can replace them under Campaign, and sheets, odds and every monster's number that the GM did not type follow the table's own. Fractions round down.",
    ],
  ),
  section(
    "scores",
    "Ability scores",
    [
      "For each of six scores, roll three dice and turn the lowest that is not a 1 into a 6. Share the scores out as you like among Strength, Constitution, Dexterity, Intelligence, Wisdom and Charisma.",
      "The mod is −2 for a score of 3, −1 for 8, none for 9 to 12, +1 for 13 to 17 and +2 for 18.",
    ],
    ["You may swap scores or change class until your first fight. After that, ask the GM."],
  ),
  section(
    "classes",
    "Classes",
    [
      "Each ability has its class, and a party has each class once at most. It can do without a cleric.",
    ],
    [
      "Take any free class, whatever your scores. A dead or retired hero's class is free again.",
      "With N for your level plus one, you deal N dice and have N × (class base + Constitution mod) hit points.",
      "Your first power works once a fight, and twice from level 4. Your level 3 power works once a fight, and your level 5 power once between breathers. Basic attacks are not powers.",
    ],
  ),
  section(
    "fighter",
    "Fighter",
    ["The class of Strength, best at damage in melee."],
    [
      "After a kill, make one more basic attack, once a turn. Mighty blow doubles your dice. Whirlwind (level 3) strikes two targets. Final cut (level 5) triples your dice, and deals half even on a miss.",
    ],
  ),
  section(
    "dwarf",
    "Dwarf",
    ["The class of Constitution, best at defending."],
    [
      "Once a round, tap “Guard an ally” to take an attack in their place before they roll. Shield bash stuns on a hit. Shield wall (level 3) betters everyone's armor class, and Stone stance (level 5) halves your damage and lets you guard twice more. Both are free actions that last through the monsters' next turn.",
    ],
  ),
  section(
    "elf",
    "Elf",
    ["The class of Dexterity, best at archery."],
    [
      "Only you can attack a monster that is out of reach. Volley strikes three targets. Pinning shot (level 3) hinders on a hit. Heartseeker (level 5) triples your dice and seldom misses.",
    ],
  ),
  section(
    "wizard",
    "Wizard",
    ["The class of Intelligence, best at damaging spells."],
    [
      "Your spells are special attacks, against the save, and deal half damage on a miss. Fireburst strikes three targets. Frost lance (level 3) strikes one with double dice. Tempest (level 5) strikes five.",
    ],
  ),
  section(
    "cleric",
    "Cleric",
    ["The class of Wisdom, best at helping the team."],
    [
      "Each turn, bless an ally for +4 to their next attack. Heal is a free action that restores 40% of a hero's maximum, even if they have fallen. Inspire (level 3), also free, ends an ally's conditions and gives back a use of their first power. Dawn hymn (level 5) takes your action and heals everyone by a quarter.",
    ],
  ),
  section(
    "paladin",
    "Paladin",
    ["The class of Charisma, best against a champion."],
    [
      "Challenge one foe, for free, once a turn: it must attack you, and you roll d8s against it. Smite doubles your dice and weakens. Ordeal (level 3) doubles your dice and heals you by half of the damage. Judgement (level 5) triples your dice, and no ego shrugs it off.",
    ],
  ),
  section(
    "rounds",
    "A round",
    [
      "Initiative is an even chance between the sides. All of one side act, in any order, then all of the other. New events close the round.",
    ],
    [
      "The coin is tossed again every round. A hero has one action. Free actions stay open after the heroes' turn until the next thing happens. The GM says when a fight is over. A hero who sat out may come back at any time.",
    ],
  ),
  section(
    "attacks",
    "Attacking",
    [
      "Only players roll d20s. A monster's numbers are targets, and a hero's are bonuses. An attack is rolled against the monster's armor class (“Armor” on its card), and a special attack, such as a spell, against its save.",
    ],
    [
      "Add your level, 2, and your class's ability mod. The player wins ties. A 20 always succeeds and a 1 always fails. A power with several targets has a d20 for each and one damage roll for all.",
      "With real dice, an attack keeps the bonuses and targets that it was declared with, and lands on the targets that are left. If none is, the hero keeps the action.",
    ],
  ),
  section(
    "defending",
    "Defending",
    [
      "Defending is your roll too: armor class to turn a monster's attack aside, or a save to resist its special attack.",
    ],
    [
      "Armor class adds your level, your armor and your Dexterity mod. A save adds your level, 2 and your Wisdom mod. A special attack deals half damage and gives a condition.",
      "The GM assigns every attack at once, and all players defend at the same time. A failed roll is a hit at once, even while the GM is still rolling its damage. Attacks still waiting for a hero who falls are lost.",
    ],
  ),
  section(
    "checks",
    "Other checks",
    [],
    [
      "Roll d20 + your level + the ability's mod, against 10 + the party's level. An easy task is 4 lower and a hard one 4 higher. The GM may name any other target.",
    ],
  ),
  section(
    "monsters",
    "Monsters",
    [
      "A monster needs only a few numbers. The GM makes one up in play, and may reshape it at will.",
    ],
    [
      "A level gives hit points and damage. Attacks have a target of 12 + the level; armor class and save are 10 + the level. As many monsters as heroes, of their level, is an easy fight; half as many again is a real one; twice as many is deadly.",
      "One line makes them: “3 giant eels level 2, poison”, or “ego ogre, hidden”. After a count and a name it takes a level, ego, hidden, out of reach, arrives in round 3, special: Tail swipe (stuns), hp 30, armor 14, damage 2d6, looks like a toad, and last a note: of your own. A semicolon parts one kind from the next.",
    ],
  ),
  section(
    "ego",
    "Ego monsters",
    [
      "This is two monsters in one body, and its card says “Fights like 2”. Its hit points are doubled, and so is its damage, which it may split into several attacks. A bigger ego triples them, or more.",
      "A power with several targets must spend two of them on it, if any. It ignores a single-target power half the time. It has only one recovery check a round, like anyone else.",
    ],
    [
      "One that counts as S has S times the hit points and S attacks, or one big one. It takes S targets of a power, or all that the power has, with a roll for each. A single-target power gets through one time in S.",
      "An option lets a shrugged power's damage land, so that only its condition is lost.",
    ],
  ),
  section(
    "conditions",
    "Conditions and recovery",
    [],
    [
      "Stunned: no action. Weakened: half damage. Hindered: 4 worse on rolls or, for a monster, on all its targets. They end with the fight.",
      "After the victim's turn, a player rolls a plain d20 for the oldest condition: the recovery check. On 11 or more the player gets their way: a hero recovers, or a monster does not.",
    ],
  ),
  section(
    "dying",
    "Dying",
    [],
    [
      "At 0 hit points you are down, and roll a plain d20 each round to cling to life: the death check. On 11 or more you are stable; three failures is death. Any healing puts you back on your feet. If anyone is standing when the fight ends, the dying become stable.",
    ],
  ),
  section(
    "events",
    "Surprises, or new events",
    ["After both sides have acted, newcomers arrive and the room does what it does."],
    [
      "The GM queues reinforcements and room effects for the end of a round, unseen by players. Every standing hero saves against a harmful effect. A hazard is the same, sprung at any time.",
    ],
  ),
  section(
    "hidden",
    "Hidden monsters",
    [],
    ["Nothing about a hidden monster reaches the players until the GM reveals it, or it attacks."],
  ),
  section(
    "encounters",
    "Prepared encounters",
    [],
    ["Starting a prepared encounter fights a copy of it, so that it can be used again."],
  ),
  section(
    "difficulty",
    "Difficulty",
    [],
    [
      "The figures come from fights played through these rules, by the party as it is now, with any monsters already in the scene joining in. “Judge for…” chooses a later session, or other heroes. Simulated heroes finish off the wounded and use their powers. Monsters pick victims at random, so a GM who gangs up on one hero makes it harder.",
      "Hidden monsters join at once, reinforcements when due, and those out of reach close in when they are the last. Over 600 fights, a chance is within about 4 points.",
    ],
  ),
  section(
    "things",
    "Treasure and magic items",
    [],
    [
      "The GM makes one in a line: “40 silver”, “Oak staff, +1 attack”, or “a draught that heals once”. It can add to attack, damage, armor, saves or checks. Only a hero's best bonus to a roll counts, and their worst penalty. Things in the party's pack change no roll.",
      "Using a thing is a free action, on yourself or an ally, even a fallen one. A bonus from something that is used up lasts until a fight ends.",
      "Tap a thing on a sheet to hand it over or drop it. One with a bonus stays put while either hero has a roll to make, and in a fight it changes hands only before both have acted. Anyone may take from the pack, or from a dead hero.",
    ],
  ),
  section(
    "rest",
    "Breathers",
    [],
    [
      "Wounds last between fights. Three times a session the party may take a breather: a rest that restores half of maximum hit points and all powers.",
    ],
  ),
  section(
    "campaign",
    "The campaign",
    ["A campaign lasts about six sessions, or any number, and can be replayed with new heroes."],
    [
      "The party's level is the number of the session, stretched so that the last is played at level 6. A campaign of one session is played at level 1. The dead gain no levels. A new session starts fully rested.",
    ],
  ),
  section(
    "scene",
    "Scenes and pictures",
    [],
    [
      "“Set the scene” puts a title, a picture and a few words on every screen and the TV. A prepared encounter sets its own when its fight starts.",
      "Heroes, monsters and notes take pictures too, and monsters of one name share theirs. A picture is as secret as what it belongs to.",
    ],
  ),
  section(
    "world",
    "The world",
    ["The players add their own ideas to the setting."],
    ["Notes outlast a campaign. Their author and the GM can change them."],
  ),
  section(
    "corrections",
    "Corrections",
    [],
    [
      "The GM can set any number of a hero or a monster, and the log says so. A hero keeps the difference when levelling, so it also serves for a magic sword.",
    ],
  ),
];
