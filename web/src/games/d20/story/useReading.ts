import { useReducedMotion, useStored } from "@shell";
import { useRef, useState } from "preact/hooks";
import { useD20 } from "../table";
import { needsHero } from "./telling";

/** The last lines of one screenful are the first of the next. */
const TURN = 0.75;
const SLACK_PX = 24;

export type Reading = ReturnType<typeof useReading>;

/** Keeps the reader's place in a page that grows, and knows whether they have seen its end. */
export function useReading(isShown: boolean) {
  const { view } = useD20();
  const { scene, story, computer, gm } = view;
  const page = useRef<HTMLElement>(null);
  const behavior = useReducedMotion() ? "instant" : "smooth";
  // Stored, because a fight or another tab takes the page off the screen.
  const [place, keepPlace] = useStored("reading", { visit: "", told: 0 });
  const [seen, setSeen] = useState("");
  const shown = useRef("");
  const visit = `${story.trail.length} ${scene.title}`;
  const { told, question, options, closed, ending } = story;
  const mark = JSON.stringify([visit, told.length, question?.id, options.length, closed, ending]);

  const stageOf = () => page.current?.closest("main");
  /** How far down the stage can be read, above the dock. */
  function foot(stage: HTMLElement): number {
    const { bottom } = stage.getBoundingClientRect();
    const dock = stage.querySelector(".d20-dock")?.getBoundingClientRect();
    const isBelow = dock?.height && dock.left < (page.current?.getBoundingClientRect().right ?? 0);
    return isBelow ? Math.min(bottom, dock.top) : bottom;
  }
  const unseenHeight = (stage: HTMLElement) =>
    (page.current?.getBoundingClientRect().bottom ?? 0) - foot(stage);

  /** Scrolls until the end shows, but never past the start of what is new. */
  function showNews(stage: HTMLElement) {
    const passages = page.current?.querySelector(".d20-passages")?.children ?? [];
    const first = passages[Math.min(place.told, passages.length - 1)];
    if (!first) return;
    const toFirst = first.getBoundingClientRect().top - stage.getBoundingClientRect().top;
    const top = Math.min(toFirst - 2 * SLACK_PX, unseenHeight(stage) + SLACK_PX);
    if (unseenHeight(stage) - top < SLACK_PX) setSeen(mark);
    if (top > 0) stage.scrollBy({ top, behavior });
  }

  /** On a phone, the tabs and the party would leave a new scene two lines of room. */
  function showOpening(stage: HTMLElement) {
    stage.scrollTo(0, 0);
    if (gm || needsHero(view) || !page.current || unseenHeight(stage) < SLACK_PX) return;
    const toPage = page.current.getBoundingClientRect().top - stage.getBoundingClientRect().top;
    stage.scrollTo(0, Math.min(toPage, unseenHeight(stage) + SLACK_PX));
  }

  /** The page's effect, for each new `mark`. */
  function follow() {
    const stage = stageOf();
    if (!stage) return;
    // With no GM to read aloud, text must not be pulled from under a slow reader.
    const isBehind = computer.gm && shown.current && shown.current !== seen;
    if (place.visit !== visit) showOpening(stage);
    else if (!isBehind && !document.activeElement?.matches("input, textarea")) showNews(stage);
    shown.current = mark;
    keepPlace({ visit, told: told.length });

    const look = () => unseenHeight(stage) < SLACK_PX && setSeen(mark);
    const sizes = new ResizeObserver(look);
    look();
    for (const box of [stage, page.current]) if (box) sizes.observe(box);
    stage.addEventListener("scroll", look);
    return () => {
      sizes.disconnect();
      stage.removeEventListener("scroll", look);
    };
  }

  return {
    page,
    mark,
    follow,
    hasMore: isShown && seen !== mark,
    turn() {
      const stage = stageOf();
      if (!stage) return;
      const screenful = TURN * (foot(stage) - stage.getBoundingClientRect().top);
      stage.scrollBy({ top: Math.min(screenful, unseenHeight(stage) + SLACK_PX), behavior });
    },
  };
}
