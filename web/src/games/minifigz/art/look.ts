import type { Look } from "../types.gen";

export type { Look };
export type ItemLook = { gadget: string; called?: string };

export const has = (look: Look, gadget: string) => look.items.some((i) => i.gadget === gadget);
export const isShield = (item: ItemLook) => item.gadget.endsWith("shield");
export const isWorn = (item: ItemLook) => item.gadget === "armor" || item.gadget === "helmet";
