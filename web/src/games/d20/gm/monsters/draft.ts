import { useForm } from "@shell";
import type { Blueprint } from "../../types.gen";

/** `carried` are the monsters from other tables that the line names. */
const BLANK: { line: string; carried: Blueprint[] } = { line: "", carried: [] };

export type InventProps = { encounter: string; onDone?(): void };

export const useMonsterDraft = (encounter: string) => useForm(`monsters:${encounter}`, BLANK);
