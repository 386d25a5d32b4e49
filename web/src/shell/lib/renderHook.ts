/** For unit tests: runs a hook in a component that draws nothing. */

import { type ComponentChildren, type ComponentType, Fragment, h, render } from "preact";
import { act } from "preact/test-utils";
import { onTestFinished } from "vitest";

export function renderHook<Result>(
  useResult: () => Result,
  Wrapper: ComponentType<{ children?: ComponentChildren }> = Fragment,
) {
  const root = document.createElement("div");
  const hook = {
    current: undefined as Result,
    redraw: () => void act(() => render(h(Wrapper, {}, h(Probe, { nonce: {} })), root)),
    unmount: () => void act(() => render(null, root)),
  };
  function Probe(_: { nonce: object }) {
    hook.current = useResult();
    return null;
  }
  hook.redraw();
  onTestFinished(hook.unmount);
  return hook;
}
