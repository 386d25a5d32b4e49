import { type GameCard, openTable, pageHref } from "@shell";
import type { ComponentChildren } from "preact";

type ToyProps = { at: string; paint: string; dark: string; children: ComponentChildren };

function Toy({ at, paint, dark, children }: ToyProps) {
  return (
    <g transform={at} stroke="#2a2733" stroke-width="2.5" stroke-linejoin="round">
      <ellipse rx="26" ry="7" fill={dark} stroke="none" opacity=".45" />
      <path d="M-13-18h11V0h-11ZM2-18h11V0H2Z" fill={dark} />
      <path d="M-12-44h24l5 28h-34Z" fill={paint} />
      <circle cy="-57" r="15" fill="#f8d3a3" />
      <path d="M-1-56v2m9-2v2m-8 5q3 2 6 0" fill="none" stroke-linecap="round" />
      {children}
      <circle cx="20" cy="-28" r="4.5" fill="#f8d3a3" />
    </g>
  );
}

function Emblem() {
  return (
    <svg viewBox="0 0 320 180" aria-hidden="true" preserveAspectRatio="xMidYMid slice">
      <path d="M0 0h320v180H0Z" fill="#a9dcf5" />
      <path
        d="M28 40h44m-30-9h18M236 26h50m-34-9h20"
        stroke="#fff"
        stroke-width="16"
        stroke-linecap="round"
      />
      <path d="M0 104q70-44 160-14t160-12v102H0Z" fill="#6fae55" />
      <path
        d="M132 96V48h8v7h8v-7h8v7h8v-7h8v7h8v-7h8v48Z"
        fill="#b9c1cd"
        stroke="#6f7683"
        stroke-width="2"
      />
      <path d="M152 96V80a8 8 0 0 1 16 0v16" fill="#59606c" />
      <path d="M160 50V26l18 6-18 6" fill="#f7c815" stroke="#6f7683" stroke-width="2" />
      <path d="M0 116q150-40 320 0v64H0Z" fill="#8fc065" />
      <path
        d="M104 152q56 22 112 0"
        fill="none"
        stroke="#fff"
        stroke-width="4"
        stroke-dasharray="1 10"
        stroke-linecap="round"
      />
      <Toy at="translate(72 156) scale(1.2)" paint="#d92f2f" dark="#8c1a1f">
        <path d="M-15-58a15 16 0 0 1 30 0Z" fill="#cfd6df" />
        <path d="m19-34 7-38 6-5 2 8-9 36ZM12-36l19 4" fill="#eef2f6" />
        <path d="M-28-42h24v14q-2 12-12 15-10-3-12-15Z" fill="#eef2f6" />
        <circle cx="-16" cy="-30" r="5" fill="#d92f2f" stroke="none" />
      </Toy>
      <Toy at="translate(250 156) scale(-1.2 1.2)" paint="#2166d9" dark="#153c87">
        <path d="M-15-56a15 16 0 0 1 30-5q-12 1-18-4-3 8-12 9Z" fill="#e9b949" />
        <path d="M14-58q22 30 0 56 10-28 0-56Z" fill="#a8672f" />
        <path d="M-5-35h10v10H-5Z" fill="#fff" stroke="none" />
      </Toy>
      <g transform="translate(160 128) rotate(14)">
        <rect
          x="-15"
          y="-15"
          width="30"
          height="30"
          rx="7"
          fill="#fffaec"
          stroke="#2a2733"
          stroke-width="2.5"
        />
        <path
          d="M-7-7h0M7-7h0M0 0h0M-7 7h0M7 7h0"
          stroke="#2a2733"
          stroke-width="5.5"
          stroke-linecap="round"
        />
      </g>
    </svg>
  );
}

const AGAINST_THE_COMPUTER = {
  field: "random",
  goal: "last standing",
  sides: [{ army: "random" }, { army: "random", bot: "cadet" }],
};

export default {
  Emblem,
  tagline: "1 to 6 players, on screen or floor",
  collections: [{ key: "minifigz:armies", shape: "list", followsSeat: true }],
  actions: [
    {
      label: "Play against the computer",
      run: () =>
        openTable({
          game: "minifigz",
          title: "Against the computer",
          options: AGAINST_THE_COMPUTER,
        }),
    },
    {
      label: "Floor mode",
      run: () => openTable({ game: "minifigz", title: "On the floor", options: { floor: true } }),
    },
    { label: "Army builder", href: pageHref("minifigz", "builder") },
    { label: "Battle lab", href: pageHref("minifigz", "lab") },
  ],
} satisfies GameCard;
