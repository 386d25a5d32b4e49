/** What a game gives the shell, and what the shell gives a game. */

import type { ComponentChildren, ComponentType } from "preact";
import type {
  LogEntry,
  Offer,
  PrivateNote,
  Replay,
  SeatView,
  TimerView,
  WaitView,
} from "./types.gen";

/** `ours` holds the paragraphs that are this project's rulings and not the author's rules. */
export type RuleSection = { id: string; title: string; paragraphs: string[]; ours?: string[] };

/** One of the three cards that tell a newcomer how a game goes. `text` is a sentence or two. */
export type PrimerCard = { title: string; text: string; art: ComponentChildren };

export type GamePage = { title: string; Page: ComponentType<{ rest: string }> };

/** The default export of `games/<id>/index.tsx`, loaded when it is first needed. */
export type GameClient<T = Table> = {
  Screen: ComponentType<{ table: T }>;
  /** The ids of the few sections of `reference.ts` that matter to this seat now, most useful first. */
  rulesNow?: (table: T) => string[];
  /** Shown once on each device. A GM may be told other things than a player. */
  primer?: (table: T) => [PrimerCard, PrimerCard, PrimerCard];
  /** No seat sees more than another, so the screen stays as it is when the seat changes. */
  secretless?: boolean;
  /** Pages that need no table, each at `#/g/<id>/<key>`. */
  pages?: Record<string, GamePage>;
  /** The labels of lines in an adventure's Markdown that mean nothing in its booklet. */
  unprinted?: string[];
  /** Drawn under a log line, from its `kind` and `data`. */
  LineData?: ComponentType<{ line: LogEntry }>;
};

export type HomeAction = { label: string; href?: string; run?: () => Promise<unknown> };

/** The default export of `games/<id>/card.tsx`, which is part of the home page. */
export type GameCard = {
  Emblem: ComponentType;
  tagline?: string;
  actions?: HomeAction[];
  /** The options of a table at which the computer is the GM, if it can run the game's adventures. */
  withoutGm?: { options: object };
  collections?: KeptCollection[];
};

/** A `useKept` value that the server keeps a copy of, in case this device's storage is wiped. */
export type KeptCollection = {
  key: string;
  /** A list of things that each have an `id`, the newest first, or a record. */
  shape: "list" | "record";
  /** It goes with a player's seat to their next device. Its key must start with `<game id>:`. */
  followsSeat?: boolean;
};

/** What was in a form, and where the form keeps it. One that was `filledIn` anew is no second tap. */
export type Draft = { key: string; value: unknown; filledIn: boolean };

export type PanelName =
  "invite" | "seats" | "log" | "chronicle" | "menu" | "waiting" | "paste" | "edit";
export type AnyCommand = { type: string; [field: string]: unknown };
export type Fields = Record<string, unknown>;
type ToolTypes = Record<string, { request: unknown; answer: unknown }>;
export type PreviewOf<Previews, C extends { type: string }> = C["type"] extends keyof Previews
  ? Previews[C["type"]]
  : unknown;

/** One seat's hold on a table. A new one is made for each change. */
export interface Table<
  View = unknown,
  Command extends { type: string } = AnyCommand,
  Previews = Record<string, unknown>,
  Tools extends ToolTypes = ToolTypes,
> {
  /** Never set. It lets `usePreview` infer a game's types from its table. */
  typed?: { command: Command; previews: Previews };
  id: string;
  game: string;
  title: string;
  revision: number;
  view: View;
  /** Leaves out the offers that belong in the table's menu. */
  offers: Offer[];
  allOffers: Offer[];
  me: string | null;
  /** False while the host acts for another seat. */
  isHost: boolean;
  standIn: boolean;
  spectator: boolean;
  seats: SeatView[];
  deviceSeats: string[];
  waiting: WaitView[];
  waitedFor: boolean;
  timer: TimerView | null;
  realDice: boolean;
  online: boolean;
  /** A command from this device, other than chat, is not yet in the view. */
  busy: boolean;
  lines: LogEntry[];
  /** This seat's own. A host who acts for another seat gets none. */
  notes: PrivateNote[];
  seatName(id: string | null | undefined): string;
  /** Resolves once the new view is here. A refusal is shown as a toast and gives false. */
  send(command: Command, extra?: { dice?: number[] }): Promise<boolean>;
  /** Like `send`, but gives the refusal to show in place, or null. */
  attempt(command: Command, extra?: { dice?: number[]; draft?: Draft }): Promise<string | null>;
  take(offer: Offer, fields?: Fields): Promise<boolean>;
  offer(type: Command["type"], match?: Fields): Offer | undefined;
  offersOf(type: Command["type"], match?: Fields): Offer[];
  can(type: Command["type"], match?: Fields): boolean;
  preview<C extends Command>(command: C, signal?: AbortSignal): Promise<PreviewOf<Previews, C>>;
  tool<Name extends keyof Tools & string>(
    name: Name,
    request: Tools[Name]["request"],
    signal?: AbortSignal,
  ): Promise<Tools[Name]["answer"]>;
  /** Hears lines as they happen, never the backlog. Returns the way to stop. */
  onEntries(listener: (lines: LogEntry[]) => void): () => void;
  replay(after?: number): Promise<Replay>;
  /** `forPlayers` gives it as a TV may know it, with nobody's notes. */
  download(document: string, how?: { forPlayers?: boolean }): Promise<void>;
  open(panel: PanelName): void;
  /** Goes to a seat on this device or, for the host, acts for any other. */
  switchTo(seat: string): void;
}
