import type { ComponentType } from "preact";
import { useAsync } from "../net/queries";

/** The default export of the one file that a glob found, with `Placeholder` until it is loaded. */
export function lazyPart<Props extends object>(
  found: Record<string, () => Promise<unknown>>,
  Placeholder: ComponentType<Props & { failed?: boolean }>,
): ComponentType<Props> {
  const [load] = Object.values(found);
  let Loaded: ComponentType<Props> | undefined;
  const fetch = async () => {
    Loaded = ((await load()) as { default: ComponentType<Props> }).default;
  };
  return (props) => {
    const { error } = useAsync(Loaded ? null : fetch, []);
    return Loaded ? <Loaded {...props} /> : <Placeholder {...props} failed={!!error} />;
  };
}
