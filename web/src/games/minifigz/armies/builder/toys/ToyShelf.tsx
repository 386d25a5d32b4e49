import { cx, IconButton, TextField } from "@shell";
import { Minus } from "lucide-preact";
import { useState } from "preact/hooks";
import { Portrait } from "../../../art";
import { Hearts } from "../../../panels/kit/stats";
import type { ShelfToy, Squad, Workshop } from "../../../types.gen";
import { placeOf } from "./squads";
import "./toys.css";

type Taps = { side: number; onAdd: (toy: ShelfToy) => void; onTakeOut: (toy: ShelfToy) => void };

function Toy({ toy, count, side, onAdd, onTakeOut }: Taps & { toy: ShelfToy; count: number }) {
  const { name, sheet } = toy;
  return (
    <li class={cx("fb-toy", count > 0 && "is-on")} data-repeatable>
      <button type="button" title={sheet.words} onClick={() => onAdd(toy)}>
        <span class="fb-plinth">
          <Portrait look={sheet.look} side={side} size="100%" />
        </span>
        <span class="sr-only">Add </span>
        <b>{name}</b>{" "}
        <small class="num">
          ${sheet.price} <Hearts blocks={sheet.look.blocks} />
        </small>
      </button>
      {count > 0 && (
        <>
          <b class="num fb-tile-count">×{count}</b>
          <IconButton icon={Minus} label={`One fewer: ${name}`} onClick={() => onTakeOut(toy)} />
        </>
      )}
    </li>
  );
}

type ToyShelfProps = Taps & { shelves: Workshop["shelves"]; squads: Squad[] };

export function ToyShelf({ shelves, squads, ...taps }: ToyShelfProps) {
  const [typed, setTyped] = useState("");
  const sought = typed.trim().toLowerCase();
  const fits = (toy: ShelfToy) =>
    toy.names.some((name) => name.includes(sought) || sought.includes(name));
  const shown = shelves
    .map(({ title, toys }) => ({ title, toys: toys.filter(fits) }))
    .filter(({ toys }) => toys.length);
  return (
    <div class="stack tight">
      <TextField
        label="Find a toy"
        hideLabel
        type="search"
        placeholder="Find a toy"
        value={typed}
        onValue={setTyped}
      />
      <div class="fb-toy-shelves">
        {shown.map(({ title, toys }) => (
          <section key={title} aria-label={title}>
            <p class="fb-toy-theme">{title}</p>
            <ul class="fb-toys plain-list">
              {toys.map((toy) => (
                <Toy
                  key={toy.name}
                  toy={toy}
                  count={squads[placeOf(squads, toy)]?.count ?? 0}
                  {...taps}
                />
              ))}
            </ul>
          </section>
        ))}
      </div>
      <p class="muted">
        Is your toy not here? Add the one most like it, then change its name, look and kit.
      </p>
    </div>
  );
}
