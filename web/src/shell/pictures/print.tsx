/** Printing, which waits for the pictures on the sheet. */

import { type ComponentChild, render } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { toast } from "../lib/toasts";
import type { Feed } from "../net/feed";
import { PrintContext } from "./Picture";

const PATIENCE_MS = 15_000;

let feedOnScreen: Feed | undefined;

/** Printouts show the pictures of this feed's seat, for as long as it is on screen. */
export function usePrintingFor(feed: Feed | undefined): void {
  useLayoutEffect(() => {
    feedOnScreen = feed;
    return () => {
      feedOnScreen = undefined;
    };
  }, [feed]);
}

const pause = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms));

async function drawn(sheet: HTMLElement, arrivals: Promise<void>[]): Promise<true> {
  await Promise.all(arrivals);
  await pause(0); // The sheet is drawn again with them.
  const images = [...sheet.querySelectorAll<HTMLImageElement>("img, image")];
  await Promise.allSettled(images.map(async (image) => image.decode()));
  return true;
}

export async function printOnly(content: ComponentChild): Promise<void> {
  document.querySelector(".printout")?.remove();
  const sheet = Object.assign(document.createElement("div"), { className: "printout" });
  document.body.append(sheet);
  const printout = { feed: feedOnScreen, arrivals: [] };
  render(<PrintContext.Provider value={printout}>{content}</PrintContext.Provider>, sheet);
  const clear = () => {
    render(null, sheet);
    sheet.remove();
  };
  if (printout.arrivals.length) {
    const ready = await Promise.race([drawn(sheet, printout.arrivals), pause(PATIENCE_MS)]);
    if (!sheet.isConnected) return; // Another printout has taken its place.
    if (!ready) {
      clear();
      return toast("The pictures have not come yet, so nothing was printed. Try again.", "bad");
    }
  }
  addEventListener("afterprint", clear, { once: true });
  print();
}
