import type { GameCard } from "@shell";

const PEOPLE = [
  [38, 44],
  [84, 22],
  [26, 112],
  [74, 152],
  [286, 38],
  [296, 104],
  [250, 22],
];

function Emblem() {
  const card = (turn: number, rank: string, ink: string, pip: string) => (
    <g transform={`rotate(${turn} 150 230)`} fill={ink}>
      <rect x="118" y="34" width="66" height="94" rx="6" fill="#fffaf0" stroke="#2a1430" />
      <text x="125" y="54" font-size="18" font-weight="700" font-family="Georgia, serif">
        {rank}
      </text>
      <path d={pip} transform="translate(135 66) scale(1.6)" />
    </g>
  );
  const diamond = "M10 0Q13 6 18 10 13 14 10 20 7 14 2 10 7 6 10 0Z";
  const spade =
    "M10 0C7 5 1 8 1 12a4.2 4.2 0 0 0 8 2l-2 6h6l-2-6a4.2 4.2 0 0 0 8-2C19 8 13 5 10 0Z";
  return (
    <svg viewBox="0 0 320 180" aria-hidden="true" preserveAspectRatio="xMidYMid slice">
      <rect width="320" height="180" fill="#45204f" />
      <circle cx="160" cy="100" r="108" fill="#592b65" />
      <path
        d="M84 22 38 44 26 112l48 40M38 44l110 50M250 22l36 16 10 66-110-10"
        fill="none"
        stroke="#b88bc7"
        stroke-width="2"
      />
      {PEOPLE.map(([x, y]) => (
        <circle key={x} cx={x} cy={y} r="8" fill="#45204f" stroke="#e9d3f0" stroke-width="2" />
      ))}
      {card(-15, "2", "#b3263a", diamond)}
      {card(0, "9", "#2a1430", spade)}
      {card(15, "A", "#b3263a", diamond)}
      <g transform="translate(232 128)" stroke="#45204f" stroke-width="1.5" stroke-linejoin="round">
        <path d="M0-34 30-17V17L0 34-30 17V-17Z" fill="#e9d3f0" />
        <path
          d="M0-21 19 12H-19ZM0-34v13M30 17 19 12 0 34-19 12l-11 5M30-17 0-21l-30 4 11 29m49-29L19 12"
          fill="none"
        />
        <text
          y="7"
          text-anchor="middle"
          font-size="14"
          font-weight="700"
          fill="#45204f"
          stroke="none"
        >
          20
        </text>
      </g>
      {[104, 122, 142].map((x, index) => (
        <circle
          key={x}
          cx={x}
          cy={146 + (index % 2) * 7}
          r="14"
          fill="#e8b93e"
          stroke="#8a6412"
          stroke-width="2"
        />
      ))}
    </svg>
  );
}

export default { Emblem, tagline: "A GM and 2 to 6 players" } satisfies GameCard;
