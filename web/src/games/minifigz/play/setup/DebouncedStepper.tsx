import { Stepper } from "@shell";
import type { ComponentProps } from "preact";
import { useRef, useState } from "preact/hooks";

const SETTLE_MS = 500;

/** A stepper for a value kept at the table. A run of taps or digits is sent as one change. */
export function DebouncedStepper(props: ComponentProps<typeof Stepper>) {
  const [unsent, setUnsent] = useState<number>();
  const timer = useRef(0);
  // By the time that it settles, a neighbour may have changed what this one's command builds on.
  const latest = useRef(props);
  latest.current = props;
  function change(value: number) {
    setUnsent(value);
    clearTimeout(timer.current);
    timer.current = window.setTimeout(async () => {
      await latest.current.onChange(value);
      setUnsent((now) => (now === value ? undefined : now));
    }, SETTLE_MS);
  }
  return <Stepper {...props} value={unsent ?? props.value} onChange={change} />;
}
