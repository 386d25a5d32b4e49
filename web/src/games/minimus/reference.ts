/** The players' half of Minimus, in our own words. `ours` marks this project's rulings. */

import { section } from "@shell";
import { deskReference } from "./desk/reference";

export const rules = [
  section("about", "What Minimus is", [
    "Minimus, by Ken Burnside (Ad Astra Games), is a storytelling game. The GM builds plots from what the characters want and whom they know. You describe what yours does, a d20 settles what is in doubt, and playing cards settle what happens first.",
    "Good description pays: it adds to your rolls, and a failure that is well told earns luck for later. This table is unofficial.",
  ]),
  section(
    "creation",
    "Making a character",
    [
      "Choose a role, then write five events that changed your life: one each from childhood, adolescence and adulthood, and two that touch the theme.",
      "Your sheet goes to the player on your left, who reads your past and gives you seven skills, listed or invented. It goes left once more for two special abilities, and comes home.",
      "Either give up one of those abilities or let the GM give you a flaw. Spread twelve ranks over your skills, from one to four in each. Finish with three relationships, two goals and a secret.",
    ],
    [
      "The choice is forced: one ability and no flaw, or two and a flaw. Where passing would bring a sheet back to its owner, the GM takes the empty chair.",
      "You may instead type in a finished sheet, or claim one that the GM wrote.",
    ],
  ),
  section("relationships", "Relationships", [
    "Three people are tied to you by blood, romance or association. Two like you and one does not. Each can do something that you cannot, and will want something for it. They go on the map, where you link them to the other players' people.",
  ]),
  section(
    "goals",
    "Goals and goal bennies",
    [
      "You have two goals, big enough to take several sessions. Acting on one earns a bennie that belongs to it, up to four.",
      "Goal bennies help on every roll made for that goal, and stay until it is met. Rewrite a goal whenever you like, and its bennies turn general. Complete it, and they turn into two general bennies, and you gain a life event.",
    ],
    [
      "The GM awards a goal bennie, and you may ask for one. Each gives one reroll on each roll that serves the goal, without being spent. Paying for an ability or a bid does spend it.",
      "Rewriting converts one for one. Completing pays two for each, or two in all if the table chooses.",
    ],
  ),
  section(
    "flaws",
    "Flaws",
    [
      "A good flaw forces choices: a creditor, a compulsion, a bad name. Every scene that involves yours earns a general bennie, and playing it to the hilt may win you nominations as well.",
    ],
    ["The GM pays it with no vote, once a scene."],
  ),
  section(
    "secrets",
    "Secrets",
    [
      "You write one secret: a thing that your character hides at almost any cost, or has yet to find out. The GM adds a second, which surfaces in play.",
    ],
    [
      "The second may be kept from its own player. Whoever knows a secret can tell the table. Give up a character, and whoever claims it reads its secret. If you leave the table instead, the GM decides who does. A player who changes characters reads the new one's secret when the GM shows it.",
    ],
  ),
  section("introductions", "Introductions", [
    "When a plot begins, write a short opening that shows your character already facing a problem.",
  ]),
  section(
    "equipment",
    "Equipment",
    [
      "The GM hands out equipment to suit your skills and past. An item can store up to three details, each worth +1 once a scene.",
      "Weapon levels: fists 0, a rock 1, a knife 2, a one-handed weapon, pistol or bow 3, a two-handed weapon or rifle 4, crew served 5. Armor levels: flexible 1, metal 2, rigid metal 3, high tech 4.",
    ],
    [
      "One weapon is in hand at a time: the last one you attacked with or took up. Only your best worn armor counts.",
    ],
  ),
  section(
    "bennies",
    "Bennies",
    [
      "A bennie is a piece of luck. Each plot gives you three, on top of any left over. A general bennie is gone once spent.",
      "Spend one to reroll a die, or for +2 on a skill for a scene, or to use a special ability again. Between sessions they buy ranks and abilities.",
    ],
    [
      "The three come with each plot, not each play session, and only to a character who has a player. Boosts, ranks and new abilities take general bennies only.",
    ],
  ),
  section(
    "rerolls",
    "Rerolls",
    [
      "Each bennie gives one reroll, and you keep the better result. Several bennies can go on one roll.",
    ],
    [
      "You reroll only your own rolls. A check stays open until you describe its failure, roll again, or the scene ends. A defender who rolls two dice rerolls the pair.",
    ],
  ),
  section("boosts", "Boosts", [
    "A general bennie adds 2 to one skill until the scene ends. A skill takes two boosts at most, for +4.",
  ]),
  section(
    "earning",
    "Earning bennies",
    [
      "Describe a failure well, make trouble with your flaw, or answer a death in character, and another player may nominate you. Once that is seconded, you get a general bennie.",
    ],
    [
      "A third player or the GM seconds, never the one who would get it. One failure earns one bennie. The GM may also give one outright.",
    ],
  ),
  section(
    "advancement",
    "Ranks and new abilities",
    [
      "Between sessions, three bennies teach you a skill that you lack, at rank 1, and each later rank costs its own number. Twelve is the highest. A new special ability costs twelve, and takes a yes from the GM and from two fellow players.",
    ],
    ["Where there are not two other players, the GM's approval fills the gap."],
  ),
  section(
    "scenes",
    "Scenes",
    [
      "The GM sets a scene, the players ask their clarifying questions, and play runs until the trouble in it is settled.",
    ],
    [
      "When it ends, so do its details and boosts, open rolls stand, and equipment details are fresh again.",
    ],
  ),
  section(
    "questions",
    "Clarifying questions",
    [
      "In turn, each player asks a yes-or-no question about what their character could sense or know, such as “Is the floor still wet?” It may not undo someone's action or decide what another character thinks or does.",
      "A yes makes a detail. After a no the turn moves on and comes round again. The GM may cut the questions short.",
    ],
    [
      "You are finished after one yes or two noes. A different player starts in each scene, and a round of cards ends the questions.",
    ],
  ),
  section(
    "details",
    "Details",
    [
      "Each detail that you work into your description adds 1 to the roll. Anyone may use the scene's. Equipment holds its owner's, and the telling of a failure or a wound hands one to whichever other player takes it first.",
    ],
    [
      "A scene's details last all scene and count once in each roll. Snatched words serve one other player's next action. Someone who is rolled against adds details after the dice fall.",
    ],
  ),
  section(
    "checks",
    "Skill checks",
    [
      "Roll a d20, add your ranks and details, and meet or beat the GM's target. The further above or below you land, the more decisive it is.",
      "Targets: 8 average, 12 hard, 16 difficult, 20 heroic, 24 incredible, 28 impossible.",
    ],
    [
      "No rank means +0. A natural 1 or 20 is nothing special. Any target is allowed, and the screen starts at 12, or at what the GM called for. A called roll does not use your turn.",
    ],
  ),
  section(
    "opposed",
    "Opposed rolls",
    [
      "When someone resists you, each throws a d20 and the better total has it. The gap is called the margin.",
    ],
    [
      "A tie has no winner. Both dice show first, and the roll settles once both sides keep their totals. A side with nothing to decide does so by itself. If one side improves, the other may think again.",
    ],
  ),
  section(
    "failure",
    "Failure",
    [
      "You describe your own failures, and you may always fail, whatever the die shows. A good description can earn a nomination, and hands one other player a detail.",
    ],
    ["Whoever chooses to fail loses by at least 1."],
  ),
  section(
    "sequencing",
    "Rounds and cards",
    [
      "When order matters, the players say what they do, with no “if” or “after”. Then the GM does so for the NPCs, and everyone gets a card face down.",
      "After the trade the cards turn up, and actions run from two to ace. Matching cards act at the same moment. A Joker acts whenever it likes.",
    ],
    [
      "There are 54 cards, and suits do not matter. The deck is reshuffled after a round with a Joker, or when it runs short.",
      "Matching cards all roll before any of their wounds or Medic rolls land. A latecomer draws a card at once, and acts next if its moment is past.",
    ],
  ),
  section(
    "trading",
    "Trading cards",
    [
      "For 30 seconds players may swap cards, without a word or a sign about what they hold. Turning your card up ends your trading, and doing so early helps the others.",
    ],
    [
      "A trade needs both players, who then see their new cards. NPCs do not trade. The GM cannot see a player's card, and whoever holds one can do nothing but trade and flip.",
    ],
  ),
  section(
    "abilities",
    "Special abilities",
    [
      "Use one to learn something, to declare something true of the scene, or to cancel a penalty, as long as it makes sense. The GM can always rule that it fails.",
      "The first two uses in a session are free, and each after that costs a bennie of either sort. Three bennies, paid as a session opens, make an ability at will: free all session.",
    ],
    [
      "Each ability has its own two free uses. A veto gives back the use and its cost. The start of a session lasts until you first roll or use an ability, or its first scene ends.",
    ],
  ),
  section(
    "bids",
    "Opposed abilities",
    [
      "When two abilities clash, each side describes its effort and secretly bids bennies. Every two details count as one more, and an at-will power adds one. Whoever bid more gets their way and pays; the other keeps their bennies.",
    ],
    [
      "The winner pays only real bennies, and any fee. What the winner declared comes true. On a tie neither works and nobody pays. A bid counts for no more than its maker still has when it is opened.",
    ],
  ),
  section(
    "combat",
    "Combat",
    [
      "An attack is a weapon skill against Defense. Someone with a two-handed weapon or a rifle rolls Defense twice and keeps the lower.",
    ],
    [
      "It is the defender's weapon that matters, and a bow does not count. A tie is a miss. Bare fists use Martial Arts.",
    ],
  ),
  section(
    "wounds",
    "Wounds",
    [
      "Work out weapon level less armor level. At 1 or more, multiply the margin by it. At 0 divide the margin by 2, at −1 by 3, and so on.",
      "An adjusted 2 or 3 is a level 1 wound, 4 or 5 level 2, and 6 to 8 level 3. From 9 the target is out of the fight, and from 14 may be dead. Whoever is hit says where, and takes their highest wound's level off every skill roll.",
    ],
    [
      "One hit gives one wound. Fractions round down, as in the game's example. The penalty applies to Defense too. Someone who is put out, or may be dead, takes a level 3 wound, and cannot act until the GM clears it.",
    ],
  ),
  section(
    "healing",
    "Healing",
    [
      "The story decides how fast wounds mend. Passing a Medic check closes one of level 1. Healing! removes any one wound, or all of them for two bennies.",
    ],
    ["Medic's target is 12 unless the GM sets another."],
  ),
  section(
    "death",
    "Death",
    [
      "Only you decide whether your character dies. All their bennies, goal bennies included, pass to your next one as general bennies, with three for the new adventure and three more if the death was noble.",
    ],
    ["The GM decides for NPCs, and says whether a death was noble."],
  ),
  section(
    "npcs",
    "NPCs",
    ["Whom an NPC likes and dislikes matters more than how they fight."],
    [
      "An NPC needs only a name. After it, between commas, may come its all-round skill (+2), skills (Defense 3), equipment (spear, mail, claws weapon 2, scales armor 1), abilities (Tough!), bennies (2 bennies) and the word hidden. Start with 3x for three of them.",
      "No player's screen shows a hidden NPC, and the turn never waits on one: the GM alone is told when its card comes up. Attacking or using an ability reveals it.",
    ],
  ),
  section(
    "pictures",
    "Portraits and pictures",
    ["A face helps everyone to remember who is who."],
    [
      "Paste, drop or choose a portrait on a sheet, or on a person on the map. The GM can also give a scene or a card a picture, and anyone can keep one in a private note.",
      "A picture is as secret as what it belongs to. An NPC who is named after someone on the players' map wears that person's portrait.",
    ],
  ),
  section(
    "sessions",
    "Plots and play sessions",
    [
      "A plot is one story, told over one or more play sessions. It starts each character with three bennies and an introduction. Each session renews the free uses of abilities.",
    ],
    [
      "Opening a scene, beginning a round or calling for a roll begins a session, and a plot, if none is running. Wounds last until they are healed.",
    ],
  ),
  section(
    "options",
    "Table options",
    ["The text can be read two ways in three places, and a table may use its own deck."],
    [
      "The GM chooses in the table's menu: rounding down or to the nearest; out of the fight from 9 or from 8; a completed goal paying two for each bennie or two in all; cards on screen or real ones.",
    ],
  ),
  section(
    "corrections",
    "The GM's corrections",
    ["The story comes first."],
    [
      "The GM can set any value from a sheet's Correct button, adjust a roll that is on the table, set a card that is face up, and correct the scene or the plot from the table's menu. The log records each change.",
    ],
  ),
  ...deskReference,
];
