import { createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import { useRedraw } from "../lib/useRedraw";
import { cx } from "../lib/words";
import type { Feed } from "../net/feed";
import { SessionContext } from "../session/session";
import type { PictureSize } from "./cache";

/** A printout is drawn outside the table's page. It names the seat, and collects what to wait for. */
export const PrintContext = createContext<{ feed?: Feed; arrivals: Promise<void>[] } | null>(null);

/** An address for `<img>` or SVG's `<image>`, once the seat on screen has fetched the picture. */
export function usePictureUrl(
  picture: string | null | undefined,
  size: PictureSize = "small",
): string | undefined {
  const printout = useContext(PrintContext);
  const feed = useContext(SessionContext)?.feed ?? printout?.feed;
  const redraw = useRedraw();
  const url = picture ? feed?.pictures.peek(picture, size) : undefined;
  useLayoutEffect(() => {
    if (!feed || !picture) return;
    const arrival = feed.pictures.load(picture, size);
    printout?.arrivals.push(arrival);
    if (!url) void arrival.then(() => redraw());
  }, [feed, picture, size]);
  return url;
}

type Props = {
  picture: string | null | undefined;
  size?: PictureSize;
  alt: string;
  class?: string;
};

/** Nothing for "". Until the picture comes, an empty frame holds its place. */
export function Picture({ picture, size = "small", alt, class: name }: Props) {
  const url = usePictureUrl(picture, size);
  if (!picture) return null;
  const look = cx("picture", `is-${size}`, name);
  if (!url) return <span class={cx(look, "is-coming")} aria-hidden="true" />;
  return <img class={look} src={url} alt={alt} draggable={false} />;
}
