import type { GameCard } from "@shell";

function Emblem() {
  return (
    <svg viewBox="0 0 320 180" aria-hidden="true" preserveAspectRatio="xMidYMid slice">
      <path fill="#431815" d="M0 0h320v180H0Z" />
      <circle cx="160" cy="96" r="112" fill="#5d201b" />
      <circle cx="160" cy="96" r="80" fill="#7c2a20" />
      <path
        fill="#24100e"
        d="M0 180v-42l18-9V84h7v7h7v-7h7v7h7v-7h7v52l30 14 60 14h50l40-18 17-26-9-26 15 13 9-5 4-20 8 22 21 12 22 36v28Z"
      />
      <path
        fill="#ffd75e"
        d="M32 104h7v12h-7ZM258 122l11 4c-3 5-11 4-11-4Zm28 0-11 4c3 5 11 4 11-4Z"
      />
      <g stroke="#5a3a0c" stroke-width="2.5" stroke-linejoin="round">
        <path fill="#c8923a" d="m160 26 54 31v62l-54 31-54-31V57Z" />
        <path fill="#f0c873" d="m160 44 42 73h-84Z" />
        <path
          fill="none"
          d="M160 26v18l-54 13 12 60-12 2m12-2 42 33 42-33 12 2m-12-2 12-60-54-13"
        />
      </g>
      <text x="160" y="106" text-anchor="middle" font-size="32" font-weight="800" fill="#431815">
        20
      </text>
    </svg>
  );
}

export default {
  Emblem,
  tagline: "Up to 6 heroes, with or without a GM",
  withoutGm: { options: { gm: "computer" } },
  collections: [{ key: "d20-monsters", shape: "record" }],
} satisfies GameCard;
