import { clamp } from "@shell";
import { createContext } from "preact";

/** The edges of what is on screen, in inches. */
export const Viewport = createContext({ left: 0, top: 0, right: 0, bottom: 0, inchesPerPixel: 1 });

const PIXELS_TO_SHOW_A_GADGET = 19;
const MAX_STATURE = 1.5;

/**
 * How many times life size a figure is drawn: larger from far off, while its base stays true.
 * It grows by tenths, because each change restyles every figure.
 */
export const statureAt = (inchesPerPixel: number) =>
  clamp(Math.round(inchesPerPixel * PIXELS_TO_SHOW_A_GADGET * 10) / 10, 1, MAX_STATURE);

const PIXELS_TO_KNOW_A_FIGURE = 16;
const MIN_STATURE = 0.7;

/** How small a figure in a crowd may be drawn, so that those behind it show. */
export const leastStatureAt = (inchesPerPixel: number) =>
  clamp(Math.round(inchesPerPixel * PIXELS_TO_KNOW_A_FIGURE * 10) / 10, MIN_STATURE, 1);
