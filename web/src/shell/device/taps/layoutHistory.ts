/** Remembers which controls were on screen lately: where each was, and what it said. */

import { openDialogs } from "../../lib/dialogs";

export type Spot = { x: number; y: number };

const CONTROLS = `button, a[href], summary, label, dialog, input,
  [role=button], [role=tab], [role=radio], [role=option], [role=checkbox], [role=menuitem]`;
/** Besides changes to the page itself, these can move a control. */
const MOVING_EVENTS = ["scroll", "resize", "load", "animationend", "transitionend"];
const SAMPLE_EVERY_MS = 50;
const KEPT_MS = 2000;
const SLACK_PX = 3;

type ControlSample = { box: DOMRect; meaning: string };
type Sample = { at: number; controls: Map<Element, ControlSample>; scrolls: Map<Element, Spot> };

let samples: Sample[] = [];
let timer = 0;
const scrollers = new Set<Element>();

/** The control that a tap on `target` would work, if any. */
export function controlAt(target: Element): Element | null {
  const control = target.closest(CONTROLS);
  // A dialog is a control only where it is bare, which is its backdrop.
  return control?.matches("dialog") && control !== target ? null : control;
}

/** It opens a sheet or a tab and sends nothing, so news in its words does not change what it does. */
export function onlyShows(control: Element): boolean {
  return control.matches("[aria-haspopup], [aria-expanded], [role=tab]");
}

/** A control's words, and the `data-meaning` of what it is in. Odds that arrive late change nothing. */
export function meaningOf(control: Element): string {
  if (control.matches("dialog") || onlyShows(control)) return "";
  const words = control.getAttribute("aria-label") ?? control.textContent ?? "";
  const context = control.closest("[data-meaning]")?.getAttribute("data-meaning");
  return `${context} ${words.replace(/[<>]?[\d.]+%|\d+\/\d+/g, "").trim()}`;
}

function takeSample(): void {
  clearTimeout(timer);
  timer = 0;
  const at = performance.now();
  const controls = new Map<Element, ControlSample>();
  const topDialog = document.getElementById(openDialogs.value.at(-1) ?? "")?.closest("dialog");
  const reachable = [...(topDialog ?? document).querySelectorAll(CONTROLS)];
  for (const control of topDialog ? [topDialog, ...reachable] : reachable)
    controls.set(control, { box: control.getBoundingClientRect(), meaning: meaningOf(control) });
  const scrolls = new Map<Element, Spot>();
  for (const scroller of scrollers) {
    if (scroller.isConnected)
      scrolls.set(scroller, { x: scroller.scrollLeft, y: scroller.scrollTop });
    else scrollers.delete(scroller);
  }
  // The newest of the old samples still says how things stood until the next one.
  const oldest = samples.findLastIndex((sample) => sample.at < at - KEPT_MS);
  samples = [...samples.slice(Math.max(0, oldest)), { at, controls, scrolls }];
}

function sampleSoon(): void {
  timer ||= setTimeout(takeSample, SAMPLE_EVERY_MS);
}

/** Samples the page shortly after anything that may have changed a control. */
export function recordLayout(): void {
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(sampleSoon).observe(document.body, everything);
  const noteMotion = ({ type, target }: Event) => {
    if (type === "scroll")
      scrollers.add(target instanceof Element ? target : document.documentElement);
    sampleSoon();
  };
  for (const type of MOVING_EVENTS) addEventListener(type, noteMotion, true);
  document.fonts.addEventListener("loadingdone", sampleSoon);
}

/** Brings the record up to date, if the page has changed since the last sample. */
export function catchUp(): void {
  if (timer) takeSample();
}

function contains(box: DOMRect, { x, y }: Spot): boolean {
  const across = x >= box.left - SLACK_PX && x <= box.right + SLACK_PX;
  return across && y >= box.top - SLACK_PX && y <= box.bottom + SLACK_PX;
}

/** Where `spot` would have been before any scrolling since the sample. */
function unscrolled(spot: Spot, control: Element, sample: Sample): Spot {
  let { x, y } = spot;
  for (let above = control.parentElement; above; above = above.parentElement) {
    const earlier = sample.scrolls.get(above);
    x += above.scrollLeft - (earlier?.x ?? 0);
    y += above.scrollTop - (earlier?.y ?? 0);
  }
  return { x, y };
}

/** Whether the control was already under this spot at `time`, meaning what it means now. */
export function wasThere(control: Element, spot: Spot, time: number): boolean {
  const sample = samples.findLast(({ at }) => at < time);
  if (!sample) return false;
  if (sample === samples.at(-1)) return true;
  const earlier = sample.controls.get(control);
  if (earlier?.meaning !== meaningOf(control)) return false;
  const now = control.getBoundingClientRect();
  // A backdrop lies outside its dialog's box, and a phone gives a near miss to the nearest button.
  if (!contains(now, spot)) return true;
  // What is pinned to the screen does not scroll with the rest.
  return contains(earlier.box, spot) || contains(earlier.box, unscrolled(spot, control, sample));
}
