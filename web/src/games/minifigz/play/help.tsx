/** What a newcomer is told first, and which parts of the reference matter at each moment. */

import { Die, type PrimerCard } from "@shell";
import { Footprints, Ruler, Trophy } from "lucide-preact";
import { goalOf } from "../panels/turn/Goal";
import type { T, View } from "../table";

const MOVING_ON_SCREEN = {
  title: "Move your army",
  text: "Drag a figure, or tap it and then the ground. Swords must get close. Bows and guns shoot best standing still.",
  art: <Footprints />,
};
const MOVING_ON_THE_FLOOR = {
  title: "Move your toys",
  text: "Move the real figures, and measure with a tape or ruler. This screen says whose go it is, and how far each may go.",
  art: <Ruler />,
};

export function primer({ view, me }: T): [PrimerCard, PrimerCard, PrimerCard] {
  const mine = view.sides.filter(({ seat, bot }) => seat === me && !bot);
  return [
    {
      title: mine.length === 1 ? `You lead the ${mine[0].name} toys` : "A battle of toys",
      text: `${goalOf(view)} Each turn, everybody moves, and then everybody attacks.`,
      art: <Trophy />,
    },
    view.floor ? MOVING_ON_THE_FLOOR : MOVING_ON_SCREEN,
    {
      title: "Then attack",
      text: `Tap your figure, an enemy, then ${view.floor ? "how your dice fell" : "Attack"}. Take turns, two figures at a time: a coin marks who has acted. Blocks are lives.`,
      art: <Die sides={6} face={6} />,
    },
  ];
}

const BY_PHASE: Record<View["phase"], string[]> = {
  setup: ["overview", "setup", "gadgets", "costing"],
  initiative: ["initiative", "overview"],
  choose: ["initiative", "overview"],
  move: ["moving", "stopping", "terrain", "charge"],
  attack: ["attacking", "actions", "shooting", "damage"],
  over: ["goals", "costing"],
};

function sectionsFor({ step, phase }: View): string[] {
  if (!step) return BY_PHASE[phase];
  if (step.kind === "retreat") return ["opportunity", "attacking", "damage"];
  return ["powers", step.ram ? "ramming" : "attacking", "damage"];
}

export function rulesNow({ view }: T): string[] {
  const sections = sectionsFor(view);
  return view.floor ? [...sections, "floor"] : sections;
}
