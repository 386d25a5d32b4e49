/**
 * A tap does what was meant, once. Two kinds are ignored, on every screen:
 * the second half of a double tap, and a tap on a control that has only just
 * appeared, moved or changed its meaning.
 *
 * `data-repeatable` marks a control, or a group of them, on which every tap counts.
 * `data-meaning` says what a control is about, where its own words do not.
 * A button whose words keep changing, but which only opens a sheet, needs `aria-haspopup`.
 */

import {
  catchUp,
  controlAt,
  meaningOf,
  onlyShows,
  recordLayout,
  type Spot,
  wasThere,
} from "./layoutHistory";

declare global {
  /** Set by browser tests that are not about the guard, so that they need not wait for it. */
  var tapGuardOff: boolean | undefined;
}

/** How long a person needs to see a change and hold back a finger that is on its way. */
const NOTICE_MS = 350;
const DOUBLE_TAP_MS = 700;
/** A press shorter than this is over before its control could be seen to change. */
const INSTANT_MS = 50;
/** How far a double tap's second half strays. On a map or a field, neighbours are closer than that. */
const STRAY_PX = { control: 48, surface: 12 };
const TYPED_IN = "textarea, select, input:not([type=checkbox], [type=radio])";

type Tap = {
  control: Element | null;
  spot: Spot;
  at: number;
  /** Until when another tap here is part of this one. */
  until: number;
  sentCommand?: boolean;
};
type Press = { control: Element | null; meaning: string | null; at: number; ignored: boolean };

let lastTap: Tap | undefined;
/** The tap whose handlers are running. */
let acting: Tap | undefined;
let press: Press | undefined;
let allGuardedUntil = 0;

const isRepeatable = (control: Element | null) => !!control?.closest("[data-repeatable]");
const spotOf = (event: MouseEvent): Spot => ({ x: event.clientX, y: event.clientY });

/** Whether a press here is the second half of a double tap, or was aimed at something else. */
function isAccidental(target: Element, spot: Spot): boolean {
  if (target.matches(TYPED_IN)) return false;
  const now = performance.now();
  const control = controlAt(target);
  const first = lastTap && now < lastTap.until ? lastTap : undefined;
  if (first && control && control === first.control) return !isRepeatable(control);
  const stray = first?.control ? STRAY_PX.control : STRAY_PX.surface;
  const doubled = first && Math.hypot(spot.x - first.spot.x, spot.y - first.spot.y) < stray;
  if (!control) return !!doubled;
  if (now < allGuardedUntil && !isRepeatable(control) && !onlyShows(control)) return true;
  // After a tap nearby, only what was there before that tap can have been aimed at.
  const seenBy = doubled ? Math.min(first.at, now - NOTICE_MS) : now - NOTICE_MS;
  return !wasThere(control, spot, seenBy);
}

/** While an ignored press is dispatched nothing can be hit, so automation sees a miss and retries. */
function showMiss(): void {
  const { classList } = document.documentElement;
  const clear = () => classList.remove("is-untouchable");
  classList.add("is-untouchable");
  document.addEventListener("pointerdown", clear, { capture: true, once: true });
  setTimeout(clear);
}

/** The press itself goes through, since it may begin a scroll, a drag or a pinch. */
function onPointerDown(event: PointerEvent): void {
  const target = event.target as Element;
  const control = controlAt(target);
  catchUp();
  const ignored = !globalThis.tapGuardOff && isAccidental(target, spotOf(event));
  press = { control, meaning: control && meaningOf(control), at: event.timeStamp, ignored };
  if (ignored) showMiss();
}

function changedUnderFinger(event: MouseEvent, { control, meaning, at }: Press): boolean {
  const target = event.target as Element;
  const lifted = controlAt(target);
  if (!lifted || globalThis.tapGuardOff) return false;
  catchUp();
  if (lifted !== control) return isAccidental(target, spotOf(event));
  return event.timeStamp - at > INSTANT_MS && meaningOf(lifted) !== meaning;
}

function onClick(event: MouseEvent): void {
  // A key or a screen reader makes a click with no press, and so does a label for its control.
  const pressed = event.detail ? press : undefined;
  press = undefined;
  if (pressed && (pressed.ignored || changedUnderFinger(event, pressed))) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  const target = event.target as Element;
  const byKey = !event.detail && target === document.activeElement && !acting;
  if (target.matches(TYPED_IN) || !(pressed || byKey)) return;
  const at = performance.now();
  lastTap = { control: controlAt(target), spot: spotOf(event), at, until: at + DOUBLE_TAP_MS };
  acting = lastTap;
  setTimeout(() => {
    acting = undefined;
  });
}

/** A held key presses once. A key pressed twice does not send a control's command twice. */
function onKeyDown(event: KeyboardEvent): void {
  const target = event.target as Element;
  const presses = event.key === "Enter" || (event.key === " " && !target.matches(TYPED_IN));
  if (!presses || target.matches("textarea") || isRepeatable(target)) return;
  // Anywhere else, a held space bar scrolls.
  if (event.key === " " && controlAt(target) !== target) return;
  const again =
    !globalThis.tapGuardOff &&
    lastTap?.control === target &&
    lastTap.sentCommand &&
    performance.now() < lastTap.until;
  if (event.repeat || again) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

/** Starts the guard, for the life of the page. */
export function guardTaps(): void {
  recordLayout();
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKeyDown, true);
}

/** Whether the press under way is ignored, for a surface that finds its own taps. */
export function isPressIgnored(): boolean {
  return !!press?.ignored;
}

/** Whether the command being sent comes from a control on which every tap counts. */
export function isCountedTap(): boolean {
  return isRepeatable(acting?.control ?? null);
}

/** Guards the control just tapped until after `answer`, when it may look the same and do the next thing. */
export function guardUntilSeen(answer: Promise<unknown>): void {
  const tap = acting;
  if (!tap) return;
  tap.sentCommand = true;
  answer.then(() => {
    tap.until = Math.max(tap.until, performance.now() + NOTICE_MS);
  });
}

/** Guards every control for a moment, for a change of meaning that cannot be traced to one. */
export function guardEverything(): void {
  allGuardedUntil = performance.now() + NOTICE_MS;
}
