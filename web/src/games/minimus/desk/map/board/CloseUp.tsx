import type { MapView, PersonView } from "../../../types.gen";
import { viewBox } from "./geometry";
import { Bond, Medallion } from "./pieces";

type Props = { map: MapView; person: PersonView; onPick: (id: string) => void };

/** One person and everyone linked to them, for a phone. They keep their order round the map. */
export function CloseUp({ map, person, onPick }: Props) {
  const bearing = ({ x, y }: PersonView) => Math.atan2(y - person.y, x - person.x);
  const around = map.bonds
    .filter(({ a, b }) => a === person.id || b === person.id)
    .flatMap((bond) =>
      map.people
        .filter(({ id }) => id !== person.id && (id === bond.a || id === bond.b))
        .map((other) => ({ bond, other })),
    )
    .sort((one, two) => bearing(one.other) - bearing(two.other));
  const room = Math.max(1, around.length / 9);
  const [wide, tall] = [
    (around.length === 4 ? 240 : 186) * room,
    (around.length > 6 ? 240 : 215) * room,
  ];
  const centre = { ...person, x: 0, y: 0 };
  const seated = around.map(({ bond, other }, index) => {
    const angle =
      Math.PI * ((2 * index) / around.length - 0.5 - (around.length > 1 ? 1 / around.length : 0));
    const at = { x: Math.round(wide * Math.cos(angle)), y: Math.round(tall * Math.sin(angle)) };
    return { bond: { ...bond, bend: 0.05 }, other: { ...other, ...at } };
  });
  const ys = [0, ...seated.map(({ other }) => other.y)];
  const top = Math.min(...ys) - 76;
  const side = Math.max(170, ...seated.map(({ other }) => Math.abs(other.x))) + 92;
  const box = { x: -side, y: top, width: 2 * side, height: Math.max(...ys) + 96 - top };
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot draw a map.
    <svg
      class="desk-close-up desk-ink"
      viewBox={viewBox(box)}
      role="group"
      aria-label={`${person.name} and their links`}
    >
      <ellipse class="desk-ring" rx={wide} ry={tall} />
      {seated.map(({ bond, other }) => {
        const [a, b] = bond.a === person.id ? [centre, other] : [other, centre];
        return <Bond key={person.id + other.id} bond={bond} a={a} b={b} />;
      })}
      <Medallion person={centre} selected />
      {seated.map(({ other }) => (
        <Medallion key={other.id} person={other} onPick={() => onPick(other.id)} />
      ))}
    </svg>
  );
}
