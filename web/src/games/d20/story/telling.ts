import type { HeroView, Scene, Told, View } from "../types.gen";

/** About as many letters as a TV shows under a picture. */
const TV_LETTERS = 560;

export const isSet = ({ title, text, picture, backdrop }: Scene) =>
  !!(title || text || picture) || backdrop !== "none";

export const hasBegun = ({ scene, story }: View) =>
  isSet(scene) || story.told.length > 0 || !!story.ending;

/** Whether there is a scene to show, or a campaign's cover. */
export const hasTale = (view: View) => hasBegun(view) || !!view.story.premise;

/** Whether this player has the heroes to pick from at the top of their screen. */
export const needsHero = ({ gm, heroes }: View) =>
  !gm && !heroes.some((hero) => hero.plays && hero.health !== "dead");

/** A ready-made hero who has no player and stays behind. */
export const isSpare = (hero: HeroView) => hero.away && !hero.seat;

/** Nobody scrolls a TV, so it shows the newest texts that fit, and the newest one in any case. */
export function newestText(opening: string, told: Told[], room = TV_LETTERS): string {
  const read = told.filter(({ kind }) => kind === "read").map(({ text }) => text);
  const texts = [opening, ...read].filter(Boolean);
  while (texts.length > 1 && texts.join("").length > room) texts.shift();
  return texts.join("\n\n");
}
