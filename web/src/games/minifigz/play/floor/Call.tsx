/** What to roll, large enough to read from across the carpet. */

import { cx } from "@shell";
import type { Call as Words } from "../../types.gen";
import "./call.css";

const SHORT = 100;

export function Call({ call: { hits, harm } }: { call: Words }) {
  const length = [...hits.map(({ text }) => text), ...harm].join().length;
  return (
    <div class={cx("fz-call", length > SHORT && "is-long")} role="status">
      {hits.map(({ weapon, text }, n) => (
        <p key={n}>
          {weapon && <small>{weapon} </small>}
          {text}{" "}
        </p>
      ))}
      {harm.map((step) => (
        <p key={step} class="fz-call-harm">
          {step}{" "}
        </p>
      ))}
    </div>
  );
}
