/** What the rings on the field mean, and the keys, where there is room to say so. */

import "./legend.css";

const RINGS = [
  ["allowance", "How far it can move on open ground"],
  ["reach", "Next to an enemy, where it must stop"],
  ["range", "How far it can shoot or throw"],
];

export function Legend() {
  return (
    <ul class="fz-roomy fz-legend">
      {RINGS.map(([kind, meaning]) => (
        <li key={kind}>
          <svg viewBox="-1 -1 2 2" aria-hidden="true">
            <circle r=".7" class={`fz-ring is-${kind}`} />
          </svg>
          {meaning}
        </li>
      ))}
      <li class="fz-keys">
        <span>
          <kbd>N</kbd> next figure, <kbd>T</kbd> next target, arrows to move, <kbd>Enter</kbd> to
          confirm
        </span>
      </li>
    </ul>
  );
}
