// @vitest-environment happy-dom
import { describe, expect, test } from "vitest";
import { OUTER_RING } from "../../../constants.gen";
import type { MapBond, PersonView } from "../../../types.gen";
import { type Box, beside, between, course, distance, type End, legsOf } from "./geometry";
import { upright } from "./packing";
import { routes } from "./routes";

type Person = End & { id: string };

/** People strewn as near as a drag can leave them, and half again as many bonds. */
function strewn(count: number, seed: number) {
  let state = seed + 1;
  const below = (limit: number) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const people: Person[] = [];
  while (people.length < count) {
    const radius = people.length < 5 ? 36 : 25;
    const name: PersonView["keep_clear"] = [
      [25 + below(68), radius - 2, radius + 32 + 24 * below(2)],
    ];
    const place = { x: below(1500) - 750, y: below(900) - 450 };
    if (people.every((each) => distance(each, place) > 100))
      people.push({ id: `p${people.length}`, ...place, radius, keep_clear: name });
  }
  const bonds = Array.from({ length: 1.5 * count }, (): MapBond => {
    const first = below(count);
    const a = `p${first}`;
    const b = `p${(first + 1 + below(count - 1)) % count}`;
    const lanes = below(4) ? [0] : [-13, 0, 13];
    const link = { kind: "like", source: a, target: b } as const;
    return { a, b, links: lanes.map((lane) => ({ link, text: "", lane })) };
  });
  return { people, bonds };
}

/** The people whom a line of somebody else's touches. */
function passedUnder(people: Person[], bonds: MapBond[], within?: Box): string[] {
  return routes(people, bonds, within).flatMap(({ bond, a, b, route }) => {
    const points = bond.links
      .flatMap(({ lane = 0 }) => legsOf(course(beside(route, lane), a, b)))
      .flatMap(([from, to]) => {
        const steps = Math.ceil(distance(from, to) / 8);
        return Array.from({ length: steps + 1 }, (_, step) => between(from, to, step / steps));
      });
    return people
      .filter((each) => each !== a && each !== b)
      .filter((each) => points.some((point) => distance(point, each) < each.radius + OUTER_RING))
      .map(({ id }) => `${a.id}-${b.id} under ${id}`);
  });
}

describe.each([12, 25, 40])("among %i people", (count) => {
  const maps = [0, 1, 2, 3].map((seed) => strewn(count, seed));

  test("no line passes under a third person", () => {
    expect(maps.flatMap(({ people, bonds }) => passedUnder(people, bonds))).toEqual([]);
  });

  test("nor does one on a phone", () => {
    for (const map of maps) {
      const { people, box } = upright(map.people);
      expect(passedUnder(people, map.bonds, box)).toEqual([]);
    }
  });

  test("a phone has every name whole, and none on another", () => {
    for (const map of maps) {
      const { people, box } = upright(map.people);
      const extents = people.map(({ x, y, radius, keep_clear: [[half, , below]] }) => ({
        left: x - half,
        right: x + half,
        top: y - radius,
        bottom: y + below,
      }));
      for (const one of extents) {
        expect(one.left >= box.x && one.right <= box.x + box.width).toBe(true);
        expect(one.top >= box.y && one.bottom <= box.y + box.height).toBe(true);
        const touching = extents.filter(
          ({ left, right, top, bottom }) =>
            left < one.right && one.left < right && top < one.bottom && one.top < bottom,
        );
        expect(touching).toEqual([one]);
      }
    }
  });
});

test("a line makes way for someone at every step of their drag across it", () => {
  const { people, bonds } = strewn(3, 0);
  const [a, b, carried] = people;
  const bond = { ...bonds[0], a: a.id, b: b.id };
  for (let y = -100; y <= 100; y += 5) {
    const ends = [
      { ...a, x: -200, y: 0 },
      { ...b, x: 200, y: 0 },
    ];
    expect(passedUnder([...ends, { ...carried, x: y / 2, y }], [bond])).toEqual([]);
  }
});
