/** Remembers which controls were on screen lately: where each was, and what it said. */

import { openDialogs } from "../../lib/dialogs";

export type Spot = { x: number; y: number };

const CONTROLS = `button, a[href], summary, label, dialog, input,
  [role=button], [role=tab], [role=radio], [role=option], [role=checkbox], [role=menuitem]`;
/** Besides changes to the page itself, these can move a control. */
const MOVING_EVENTS = ["scroll", "resize", "load", "animationend", "transitionend"];
const SURVEY_EVERY_MS = 50;
const KEPT_MS = 2000;
const SLACK_PX = 3;

type Sighting = { box: DOMRect; meaning: string };
type Survey = { at: number; controls: Map<Element, Sighting>; scrolls: Map<Element, Spot> };

let surveys: Survey[] = [];
let timer = 0;
const scrollers = new Set<Element>();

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

function takeSurvey(): void {
  clearTimeout(timer);
  timer = 0;
  const at = performance.now();
  const controls = new Map<Element, Sighting>();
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
  // The newest of the old surveys still says how things stood until the next one.
  const oldest = surveys.findLastIndex((survey) => survey.at < at - KEPT_MS);
  surveys = [...surveys.slice(Math.max(0, oldest)), { at, controls, scrolls }];
}

function surveySoon(): void {
  timer ||= setTimeout(takeSurvey, SURVEY_EVERY_MS);
}

export function keepSurveying(): void {
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(surveySoon).observe(document.body, everything);
  const noteMotion = ({ type, target }: Event) => {
    if (type === "scroll")
      scrollers.add(target instanceof Element ? target : document.documentElement);
    surveySoon();
  };
  for (const type of MOVING_EVENTS) addEventListener(type, noteMotion, true);
  document.fonts.addEventListener("loadingdone", surveySoon);
}

/** Brings the record up to date, if the page has changed since the last survey. */
export function catchUp(): void {
  if (timer) takeSurvey();
}

function holds(box: DOMRect, { x, y }: Spot): boolean {
  const across = x >= box.left - SLACK_PX && x <= box.right + SLACK_PX;
  return across && y >= box.top - SLACK_PX && y <= box.bottom + SLACK_PX;
}

/** Where `spot` would have been before any scrolling since the survey. */
function unscrolled(spot: Spot, control: Element, survey: Survey): Spot {
  let { x, y } = spot;
  for (let above = control.parentElement; above; above = above.parentElement) {
    const then = survey.scrolls.get(above);
    x += above.scrollLeft - (then?.x ?? 0);
    y += above.scrollTop - (then?.y ?? 0);
  }
  return { x, y };
}

/** Whether the control was already under this spot at `time`, meaning what it means now. */
export function wasThere(control: Element, spot: Spot, time: number): boolean {
  const survey = surveys.findLast(({ at }) => at < time);
  if (!survey) return false;
  if (survey === surveys.at(-1)) return true;
  const then = survey.controls.get(control);
  if (then?.meaning !== meaningOf(control)) return false;
  const now = control.getBoundingClientRect();
  // A backdrop lies outside its dialog's box, and a phone gives a near miss to the nearest button.
  if (!holds(now, spot)) return true;
  // What is pinned to the screen does not scroll with the rest.
  return holds(then.box, spot) || holds(then.box, unscrolled(spot, control, survey));
}
