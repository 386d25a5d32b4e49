import { expect, test } from "vitest";
import { outlineOf } from "./outline";

const WRITTEN = String.raw`# The \*Salt\* Road

- Game: minimus

> Nine days.
>
> No water.

## People

### Pell

![](pictures/ab12.webp)

- Spot: 3, 4
- **Mr&#42; X:** one&#10;two \&#10; &#42;
- Notes:

  # Not a chapter

  - kept
- Pell likes Kesh

## Act 1
`;

test("a table's Markdown is taken apart into chapters, boxes, pictures and facts", () => {
  const whole = outlineOf(WRITTEN, ["Game", "Spot"]);
  expect(whole.title).toBe("The *Salt* Road");
  expect(whole.blocks).toEqual([{ kind: "aloud", markdown: "Nine days.\n\nNo water." }]);
  expect(whole.parts.map(({ title }) => title)).toEqual(["People", "Act 1"]);
  expect(whole.parts[0].parts[0].blocks).toEqual([
    { kind: "picture", picture: "ab12" },
    { kind: "fact", label: "Mr* X", markdown: "one\ntwo \\&#10; \\*" },
    { kind: "fact", label: "Notes", markdown: "# Not a chapter\n\n- kept" },
    { kind: "fact", label: "", markdown: "Pell likes Kesh" },
  ]);
});
