import type { ActorView } from "../types.gen";

/** The chosen details that the actor can still use. */
export const stillUsable = (actor: Pick<ActorView, "usable">, ids: string[]) =>
  ids.filter((id) => actor.usable.includes(id));
