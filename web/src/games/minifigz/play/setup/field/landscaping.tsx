/** The terrain editor's hold on the field: moving, sizing and turning pieces, and the flag. */

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Line } from "../../../board/drawing/marks";
import { depthOf, pieceAt } from "../../../board/drawing/pieces";
import { outline } from "../../../board/drawing/Terrain";
import type { Drag, Hand } from "../../../board/gestures";
import { cycle, nudged, useKeys } from "../../../board/keys";
import { distance, minus, type Point, plus, pointOf } from "../../../shared/geometry";
import { useBattle } from "../../../table";
import type { Command, Field, Piece } from "../../../types.gen";
import { keptOnField, movedTo, resized, spotForNew, thinned, turnedTowards } from "./shaping";

type Pen = Extract<Command, { type: "trace" }>["kind"];
type Draft = { index: number; piece: Piece } | { flag: Point };

const SAVE_AFTER_MS = 350;
/** How far a line may stray and still be straight, as a share of what a tap may miss by. */
const WOBBLE = 0.35;

function withDraft(field: Field, draft?: Draft): Field {
  if (!draft) return field;
  if ("flag" in draft) return { ...field, flag: draft.flag };
  const pieces = field.pieces.map((piece, index) => (index === draft.index ? draft.piece : piece));
  return { ...field, pieces };
}

function Handles({ piece }: { piece: Piece }) {
  const [x, y] = [piece.width / 2, depthOf(piece) / 2];
  const handle = (mark: string, at: Point, glyph: string) => (
    <g transform={`translate(${at})`} data-mark={mark}>
      <g class="fz-handle">
        <circle r="20" fill="transparent" stroke="none" />
        <circle r="11" />
        <path d={glyph} fill="none" />
      </g>
    </g>
  );
  const corner: Point = piece.round ? [x * Math.SQRT1_2, x * Math.SQRT1_2] : [x, y];
  return (
    <g transform={`translate(${piece.x} ${piece.y}) rotate(${piece.turn})`}>
      <path d={outline(piece, -0.1)} class="fz-lasso" />
      {handle("size", [corner[0] + 0.5, corner[1] + 0.5], "M-4-4 4 4M-4 0v-4h4M4 0v4H0")}
      {!piece.round && handle("turn", [0, -y - 1.6], "M5 0a5 5 0 1 1-2-4m1-3v4H0")}
    </g>
  );
}

export type Landscaping = ReturnType<typeof useLandscaping>;

export function useLandscaping(active: boolean) {
  const table = useBattle();
  const [index, select] = useState<number>();
  const [draft, setDraft] = useState<Draft>();
  const [pen, setPen] = useState<Pen>();
  useEffect(() => setPen(undefined), [active]);
  const [stroke, setStroke] = useState<Point[]>([]);
  const waiting = useRef<{ timer: number; draft: Draft }>(undefined);
  const view = useMemo(
    () => ({ ...table.view, field: withDraft(table.view.field, draft) }),
    [table.view, draft],
  );
  const { field } = view;
  const piece: Piece | undefined = index === undefined ? undefined : field.pieces[index];

  async function save(done: Draft) {
    setDraft(done);
    await table.send(
      "flag" in done ? { type: "place_flag", to: done.flag } : { type: "put_piece", ...done },
    );
    setDraft((now) => (now === done ? undefined : now));
  }

  function flush() {
    const held = waiting.current;
    waiting.current = undefined;
    clearTimeout(held?.timer);
    if (held) save(held.draft);
  }

  /** Changes the chosen piece. A run of small changes, from keys or steppers, is saved as one. */
  function alter(changes: Partial<Piece>) {
    if (!piece || index === undefined) return;
    const changed = { index, piece: { ...piece, ...changes } };
    clearTimeout(waiting.current?.timer);
    waiting.current = { timer: window.setTimeout(flush, SAVE_AFTER_MS), draft: changed };
    setDraft(changed);
  }

  function choose(chosen?: number) {
    flush();
    select(chosen);
  }

  async function add(shape: Piece) {
    const [x, y] = spotForNew(view, shape);
    flush();
    if (await table.send({ type: "put_piece", piece: { ...shape, x, y } }))
      select(field.pieces.length);
  }

  function remove() {
    choose();
    if (index !== undefined) table.send({ type: "remove_piece", index });
  }

  const dragging = (at: (to: Point) => Draft): Drag => ({
    move: (to) => setDraft(at(to)),
    drop: (to) => save(at(to)),
    cancel: () => setDraft(undefined),
  });

  function drawing(kind: Pen, from: Point, wobble: number): Drag {
    const points = [from];
    return {
      move(to) {
        points.push(to);
        setStroke([...points]);
      },
      async drop(to) {
        const drawn = [...points, to];
        setStroke(drawn);
        await table.send({ type: "trace", kind, stroke: thinned(drawn), wobble });
        setStroke((now) => (now === drawn ? [] : now));
      },
      cancel: () => setStroke([]),
    };
  }

  const hand: Hand = {
    tap({ at, tolerance, mark }) {
      const found = pieceAt(field.pieces, at, tolerance / 2);
      if (!mark) choose(found === index ? undefined : found);
    },
    grab({ at, tolerance, mark }) {
      if (!table.can("put_piece")) return;
      if (pen && !piece) return drawing(pen, at, tolerance * WOBBLE);
      if (mark && piece && index !== undefined)
        return dragging((to) => ({
          index,
          piece: mark === "turn" ? turnedTowards(piece, to) : resized(piece, at, to),
        }));
      const carried = (start: Point, to: Point) => plus(start, minus(to, at));
      const flagpole = plus(field.flag, [0, -1]);
      if (view.rules.goal === "hold" && distance(flagpole, at) < 1.3 + tolerance)
        return dragging((to) => ({ flag: keptOnField(field, carried(field.flag, to)) }));
      const found = pieceAt(field.pieces, at, tolerance / 2);
      if (found === undefined) return;
      const held = field.pieces[found];
      choose(found);
      return dragging((to) => ({
        index: found,
        piece: movedTo(field, held, carried(pointOf(held), to)),
      }));
    },
  };

  useKeys((event) => {
    if (!active || !table.can("put_piece")) return false;
    const to = piece && nudged(event, pointOf(piece));
    if (to) alter(movedTo(field, piece, to));
    else if (event.key.toLowerCase() === "n")
      choose(cycle([...field.pieces.keys()], index, event.shiftKey));
    else if (event.key === "Delete") remove();
    else if (event.key === "Escape") piece ? choose() : setPen(undefined);
    else return false;
    return true;
  });

  return {
    view,
    piece,
    hand,
    keys: "N selects the next piece of terrain, the arrows move it and Delete removes it.",
    over: piece ? (
      table.can("put_piece") && <Handles piece={piece} />
    ) : (
      <Line path={stroke} kind="charge" />
    ),
    /** While there is one, a drag on the field traces that terrain. */
    pen,
    setPen,
    add,
    alter,
    remove,
    choose,
  };
}
