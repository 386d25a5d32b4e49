import { usePictureUrl } from "@shell";

const HEADS = [
  "M8 48V28a16 16 0 0 1 32 0v20Z",
  "M5 48l4-26 8-9h14l8 9 4 26Z",
  "M10 48c-8-14-2-35 14-35s22 21 14 35Z",
  "M6 48c3-12 3-26 18-38 15 12 15 26 18 38l-6-4-6 4-6-4-6 4-6-4Z",
];
const HORNS = [
  "M14 19C6 17 4 10 6 3c2 6 6 9 13 10ZM34 19c8-2 10-9 8-16-2 6-6 9-13 10Z",
  "M12 29 0 15l17 4ZM36 29l12-14-17 4Z",
  "M14 18l1-11 6 7 3-11 3 11 6-7 1 11Z",
  "M10 8a7 7 0 1 0 .1 0ZM38 8a7 7 0 1 0 .1 0Z",
];
const EYES = [
  "M13 24l9 4c-3 4-9 3-9-4ZM35 24l-9 4c3 4 9 3 9-4Z",
  "M15 26q9-9 18 0-9 9-18 0ZM24 22q-3 4 0 8 3-4 0-8Z",
  "M17 24a3 3 0 1 0 .1 0ZM31 24a3 3 0 1 0 .1 0ZM24 19a2 2 0 1 0 .1 0Z",
];
const MOUTHS = [
  "M15 35h18l-2 6-2-4-2 3-3-3-3 3-2-3-2 4Z",
  "M15 41l2-8 3 6h8l3-6 2 8Z",
  "M14 34l4 3 3-2 3 3 3-3 3 2 4-3q-10 15-20 0Z",
];
const CROWN = "M15 14 13 2l6 5 5-7 5 7 6-5-2 12Z";

type Props = { name: string; picture?: string; ego?: boolean };

/** A monster's picture, or else a drawn face. Egos are crowned. */
export function Portrait({ name, picture, ego }: Props) {
  const url = usePictureUrl(picture);
  if (!url) return <DrawnFace name={name} ego={ego} />;
  return (
    <svg viewBox="0 0 48 48" class="d20-portrait has-picture" aria-hidden="true">
      <image href={url} width="48" height="48" preserveAspectRatio="xMidYMid slice" />
      {ego && (
        <path d={CROWN} fill="#e9b53f" stroke="#6b4a0c" transform="translate(-6 1) scale(.6)" />
      )}
    </svg>
  );
}

/** Made from the name, so that a monster invented this minute has one. */
function DrawnFace({ name, ego }: Props) {
  let seed = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 999983, 7);
  const hue = (seed * 47) % 360;
  const pick = (parts: string[]) => {
    const part = parts[seed % parts.length];
    seed = Math.floor(seed / parts.length);
    return part;
  };
  return (
    <svg viewBox="0 0 48 48" class="d20-portrait" aria-hidden="true">
      <path d={pick(HORNS)} fill={`hsl(${hue} 32% 56%)`} />
      <path d={pick(HEADS)} fill={`hsl(${hue} 36% 42%)`} />
      <path d={pick(EYES)} fill="#ffd75e" fill-rule="evenodd" />
      <path d={pick(MOUTHS)} fill="#fff6e0" />
      {ego && <path d={CROWN} fill="#e9b53f" stroke="#6b4a0c" />}
    </svg>
  );
}
