import { lazyPart } from "@shell";
import type { ActorView } from "../types.gen";

/** A sheet that opens over the table, which can wait until it is asked for. */
export const LazySheet = lazyPart<{ actor: ActorView }>(import.meta.glob("../sheet/Sheet.tsx"));
