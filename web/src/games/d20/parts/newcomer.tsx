/** Help for someone who has not read the rules. */

import { Die, type PrimerCard } from "@shell";
import { Campfire } from "../art/Campfire";
import { Emblem } from "../art/Emblem";
import { Portrait } from "../art/Portrait";
import type { T } from "../table";

type Primer = [PrimerCard, PrimerCard, PrimerCard];

const FOR_PLAYERS: Primer = [
  {
    title: "You are a hero",
    text: "One friend, the GM, tells the story and plays the monsters. You say out loud what your hero does. Anything goes.",
    art: <Emblem of="fighter" />,
  },
  {
    title: "Roll high",
    text: "When something could go wrong, you roll a twenty-sided die. The button shows your chance first, and adds up for you.",
    art: <Die sides={20} face={17} />,
  },
  {
    title: "Fight together",
    text: "Heroes act in any order: tap a monster, then roll. When it strikes back, you roll to defend. At 0 hit points you fall.",
    art: <Portrait of={{ name: "Troll", family: "troll" }} />,
  },
];

const WITHOUT_A_GM: Primer = [
  {
    ...FOR_PLAYERS[0],
    text: "The table tells the story, and plays the monsters and your companions. Pick a hero, read, and tap what you do.",
  },
  FOR_PLAYERS[1],
  FOR_PLAYERS[2],
];

const FOR_THE_GM: Primer = [
  {
    title: "You tell the story",
    text: "Say where the heroes are, and ask what they do. “Set the scene” puts a title and a picture on every screen.",
    art: <Campfire />,
  },
  {
    title: "Players do the rolling",
    text: "When something could go wrong, tap an ability such as STR, then easy, normal or hard. The table works out the rest.",
    art: <Die sides={20} face={17} />,
  },
  {
    title: "Monsters need a name",
    text: "Type one and it is ready to fight. You see the party's chances first, and can change any number at any time.",
    art: <Portrait of={{ name: "Troll", family: "troll" }} />,
  },
];

const WITH_A_SCRIPT: Primer = [
  {
    ...FOR_THE_GM[0],
    text: "Read the scene aloud, and ask what the heroes do. The big button is always the next thing. Your notes are in the dashed box.",
  },
  FOR_THE_GM[1],
  FOR_THE_GM[2],
];

export function primer({ view: { gm, computer } }: T): Primer {
  if (gm) return gm.story.evenings.length ? WITH_A_SCRIPT : FOR_THE_GM;
  return computer.gm ? WITHOUT_A_GM : FOR_PLAYERS;
}

const MAX_SECTIONS = 5;
const SECTION_OF_ROLL = {
  defend: "defending",
  answer_check: "checks",
  recover: "conditions",
  monster_recovery: "conditions",
  death_check: "dying",
};

/** The sections of the reference that matter to this seat now, most useful first. */
export function rulesNow({ view, spectator }: T): string[] {
  const { gm, fight, heroes, monsters, rolls } = view;
  const hero = gm ? undefined : heroes.find((each) => each.plays && each.health !== "dead");
  if (!gm && !spectator && !hero?.sheet) return ["scores", "classes", "house"];
  const owed = rolls.filter((roll) => !hero || roll.hero === hero.id);
  const ailing = [...heroes, ...monsters].some((each) => each.conditions.length);
  const inFight = [
    fight?.step === "heroes" && "attacks",
    fight?.step === "monsters" && "defending",
    fight?.step === "events" && "events",
    hero?.sheet?.hero_class,
    monsters.some((monster) => monster.size > 1 && monster.hp) && "ego",
    ailing && "conditions",
    "rounds",
  ];
  const betweenFights = gm
    ? ["checks", "scene", "monsters", "difficulty", "rest"]
    : ["checks", hero?.sheet?.hero_class, "rest", "world"];
  const ids = [
    ...owed.map((roll) => SECTION_OF_ROLL[roll.command]),
    hero && hero.health !== "up" && "dying",
    ...(fight ? inFight : betweenFights),
  ];
  return [...new Set(ids.filter((id) => typeof id === "string"))].slice(0, MAX_SECTIONS);
}
