export function Campfire() {
  return (
    <svg viewBox="0 0 64 64" class="d20-fire" aria-hidden="true">
      <path d="m12 58 40-9M52 58l-40-9" stroke="#9a6437" stroke-width="7" stroke-linecap="round" />
      <g>
        <path
          fill="#e8692b"
          d="M33 2c2 13 16 19 16 33a17 17 0 0 1-34 0c0-6 3-11 7-14 0 4 2 6 4 7-1-10 1-19 7-26Z"
        />
        <path fill="#ffd75e" d="M32 25c3 7 9 11 9 18a9 9 0 0 1-18 0c0-7 6-10 9-18Z" />
      </g>
    </svg>
  );
}
