/** The square that a portrait keeps, in the picture's own pixels. */

import { clamp } from "../../lib/values";
import type { Crop } from "../../types.gen";

export type Extent = { width: number; height: number };
export type Frame = { left: number; top: number; side: number };
/** A place in the square, as shares of its side. */
export type Place = [x: number, y: number];

export const MAX_ZOOM = 8;
export const CENTRE: Place = [0.5, 0.5];

export const longestSide = ({ width, height }: Extent) => Math.min(width, height);

/** As much as fits. In a tall picture it starts high, where a face usually is. */
export function firstFrame(picture: Extent): Frame {
  const side = longestSide(picture);
  return { left: (picture.width - side) / 2, top: (picture.height - side) / 4, side };
}

/** Zooms by `factor` and brings what is at `from` to `to`, without leaving the picture. */
export function shifted(
  frame: Frame,
  picture: Extent,
  factor: number,
  from: Place,
  to: Place,
): Frame {
  const side = clamp(frame.side / factor, longestSide(picture) / MAX_ZOOM, longestSide(picture));
  return {
    left: clamp(frame.left + from[0] * frame.side - to[0] * side, 0, picture.width - side),
    top: clamp(frame.top + from[1] * frame.side - to[1] * side, 0, picture.height - side),
    side,
  };
}

export function cropOf({ left, top, side }: Frame, { width, height }: Extent): Crop {
  return {
    left: left / width,
    top: top / height,
    right: Math.min(1, (left + side) / width),
    bottom: Math.min(1, (top + side) / height),
  };
}
