import { clamp } from "@shell";
import { createContext } from "preact";

/** The edges of what is on screen, in inches. `dot` is the inches in one pixel. */
export const Lens = createContext({ left: 0, top: 0, right: 0, bottom: 0, dot: 1 });

const PIXELS_TO_SHOW_A_GADGET = 19;
const TALLEST = 1.5;

/**
 * From far off a figure is drawn larger than life, while its base keeps its true size.
 * It grows by tenths, because each change restyles every figure.
 */
export const statureAt = (dot: number) =>
  clamp(Math.round(dot * PIXELS_TO_SHOW_A_GADGET * 10) / 10, 1, TALLEST);
