/** What someone who never read the rules is told first, and which rules matter just now. */

import { Die, type PrimerCard, Token } from "@shell";
import { Clapperboard, Drama, Waypoints } from "lucide-preact";
import type { MinimusTable } from "../table";

type Primer = [PrimerCard, PrimerCard, PrimerCard];

const FOR_PLAYERS: Primer = [
  {
    title: "Tell a story together",
    text: "The GM sets each scene. You play one character: ask questions, chase your goals, and say what you do.",
    art: <Drama />,
  },
  {
    title: "When in doubt, roll",
    text: "Tap a skill to roll. High is good, and each detail of the scene that you use in your description adds 1.",
    art: <Die sides={20} face={17} />,
  },
  {
    title: "Bennies are luck",
    text: "Spend one of these coins to roll again. Earn more by describing your failures well and playing up your flaw.",
    art: <Token size="large">★</Token>,
  },
];

const FOR_THE_GM: Primer = [
  {
    title: "Start with people",
    text: "Players make characters, with friends and rivals who fill the map. Add a villain there: only you see them.",
    art: <Waypoints />,
  },
  {
    title: "Run it in scenes",
    text: "Open a scene, or play a card from your desk. Answer a question from each player, then ask what they do.",
    art: <Clapperboard />,
  },
  {
    title: "Roll, then reward",
    text: "When something could fail, call for a roll: 8 is average, 12 hard. Tap a star to reward good play with a reroll.",
    art: <Die sides={20} face={12} />,
  },
];

export const primer = ({ isHost }: MinimusTable) => (isHost ? FOR_THE_GM : FOR_PLAYERS);

export function rulesNow({ view, isHost, spectator, can }: MinimusTable): string[] {
  const { round, scene } = view;
  const mine = view.characters.find(({ id }) => id === view.mine);
  const [roll] = view.rolls;
  if (can("choose_fate")) return ["death", "wounds", "healing"];
  if (view.bidders.length) return ["bids", "abilities", "details"];
  if (round?.phase === "trading") return ["trading", "sequencing"];
  if (round?.phase === "declaring") return ["sequencing", "combat", "abilities"];
  if (round || roll?.weapon) return ["combat", "wounds", "rerolls", "sequencing"];
  if (roll && !roll.settled) return ["opposed", "rerolls", "details"];
  if (view.desk.choosing.step !== "closed") return ["theme", "about"];
  if (!isHost && !spectator && mine?.story?.stage !== "ready")
    return ["creation", "about", "relationships", "goals", "flaws"];
  if (scene?.askers.length) return ["questions", "details", "scenes"];
  if (scene && isHost) return ["checks", "npcs", "earning", "outcomes"];
  if (scene || view.calls.length) return ["checks", "details", "bennies", "abilities", "failure"];
  if (isHost) return ["gm-advice", "scenes", "scene-cards", "map"];
  if (view.session > 0 && !view.in_session) return ["advancement", "goals", "map"];
  return ["about", "introductions", "bennies", "map"];
}
