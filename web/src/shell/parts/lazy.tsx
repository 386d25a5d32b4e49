/** Parts that are not in a screen's first load. */

import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { useAsync } from "../net/queries";
import { ErrorNotice } from "./Boundary";
import { Dialog } from "./Dialog";
import { Spinner } from "./panels";

type Found = Record<string, () => Promise<unknown>>;

const SETTLED_MS = 4000;

const fetchers: (() => Promise<unknown>)[] = [];

export function Loading({ failed }: { failed?: boolean }) {
  if (!failed) return <Spinner class="centred" />;
  return (
    <ErrorNotice title="This could not be loaded">Check the connection and reload.</ErrorNotice>
  );
}

/** The default export of the one file that a glob found, with `Placeholder` until it is loaded. */
export function lazyPart<Props extends object>(
  found: Found,
  Placeholder: ComponentType<Props & { failed?: boolean }> = Loading,
): ComponentType<Props> {
  const [load] = Object.values(found);
  let Loaded: ComponentType<Props> | undefined;
  const fetch = async () => {
    Loaded = ((await load()) as { default: ComponentType<Props> }).default;
  };
  fetchers.push(fetch);
  return (props) => {
    const { error } = useAsync(Loaded ? null : fetch, []);
    return Loaded ? <Loaded {...props} /> : <Placeholder {...props} failed={!!error} />;
  };
}

type PanelProps = { onClose: () => void };

function LoadingPanel({ failed, onClose }: PanelProps & { failed?: boolean }) {
  if (!failed) return null;
  return (
    <Dialog title="No connection" onClose={onClose}>
      <Loading failed />
    </Dialog>
  );
}

/** Like `lazyPart`, for a part that is a dialog. */
export function lazyPanel<Props extends PanelProps = PanelProps>(
  found: Found,
): ComponentType<Props> {
  return lazyPart<Props>(found, LoadingPanel);
}

/** Fetches every part once the screen has settled, so that each still opens with no connection. */
export function useFetchAhead(online: boolean, also: () => Promise<unknown>): void {
  useEffect(() => {
    if (!online) return;
    // A part that fails here says so when it is opened.
    const fetchAll = () => Promise.allSettled([also, ...fetchers].map((fetch) => fetch()));
    const timer = setTimeout(fetchAll, SETTLED_MS);
    return () => clearTimeout(timer);
  }, [online]);
}
