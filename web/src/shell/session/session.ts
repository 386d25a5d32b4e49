/** Turns a feed's latest snapshot into the handle that screens use. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Fields, Table } from "../contract";
import { api } from "../net/api";
import type { Feed } from "../net/feed";
import type { Offer, SeatView, Snapshot, TableCommand } from "../types.gen";
import type { TableConnection } from "./connection";
import { download } from "./download";
import { showPanel } from "./panel";

/** What the shell's own parts see, beyond what a game does. */
export type TableSession = {
  connection: TableConnection;
  feed: Feed;
  snapshot: Snapshot;
  table: Table;
  /** Sends one of the table's own commands, as the seat on screen or another on this device. */
  sendCommand(command: TableCommand, seat?: string): Promise<boolean>;
};

export const SessionContext = createContext<TableSession | null>(null);
export const useSession = () => useContext(SessionContext) as TableSession;

/** Adds the occasion that the command's offer names, so that the server can refuse it if it is late. */
function withOccasion(command: Fields, offers: Offer[]): Fields {
  const fits = ([field, value]: [string, unknown]) =>
    command[field] === undefined || JSON.stringify(command[field]) === JSON.stringify(value);
  const matches = offers.filter((offer) => Object.entries(offer.command).every(fits));
  const occasions = new Set(matches.map((offer) => offer.command.answers));
  return occasions.size === 1 ? { answers: [...occasions][0], ...command } : command;
}

function seatName(seats: SeatView[], id: string | null | undefined): string {
  const seat = seats.find((each) => each.id === id || (id === "host" && each.host));
  if (seat) return seat.name;
  return id === "bot" ? "The computer" : "Someone";
}

function tableHandle(connection: TableConnection, feed: Feed, snapshot: Snapshot): Table {
  const { table, me } = snapshot;
  const { token, as } = feed;
  const offersOf = (type: string, match: Fields = {}) =>
    snapshot.offers.filter(({ command }) =>
      Object.entries({ ...match, type }).every(
        ([field, value]) => JSON.stringify(command[field]) === JSON.stringify(value),
      ),
    );
  return {
    id: table.id,
    game: table.game,
    title: table.title,
    revision: snapshot.revision,
    view: snapshot.view,
    offers: snapshot.offers.filter((offer) => !offer.menu),
    allOffers: snapshot.offers,
    me,
    isHost: feed.isHost,
    standIn: snapshot.stand_in,
    spectator: me === null,
    seats: table.seats,
    deviceSeats: connection.tv ? [] : [...connection.feeds.value.keys()],
    waiting: table.waiting,
    waitedFor: table.waiting.some((wait) => me && wait.seats.includes(me)),
    timer: table.timer,
    realDice: table.seats.some((seat) => seat.id === me && seat.real_dice),
    online: feed.online.value,
    busy: connection.busy,
    lines: feed.lines.value,
    notes: snapshot.notes,
    seatName: (id) => seatName(table.seats, id),
    send: (command, extra) => connection.send(withOccasion(command, snapshot.offers), extra),
    attempt: (command, extra) => connection.attempt(withOccasion(command, snapshot.offers), extra),
    take: (offer, fields) => connection.send({ ...offer.command, ...fields }),
    offer: (type, match) => offersOf(type, match)[0],
    offersOf,
    can: (type, match) => offersOf(type, match).some((offer) => !offer.why_not),
    preview: (command, signal) =>
      api(`tables/${table.id}/preview`, { token, body: { command, as }, signal }),
    tool: (name, body, signal) => api(feed.path(`tools/${name}`), { token, body, signal }),
    onEntries: (listener) => connection.onEntries(listener),
    replay: (after = 0) => api(feed.path("replay", { after }), { token }),
    download: (name, how) =>
      how?.forPlayers
        ? download(feed, name, `-players-${name}`, { for: "players" })
        : download(feed, name, `-${name}`),
    open: (panel) => showPanel(table.id, panel),
    switchTo: (seat) => connection.switchTo(seat),
  };
}

export function createSession(
  connection: TableConnection,
  feed: Feed,
  snapshot: Snapshot,
): TableSession {
  return {
    connection,
    feed,
    snapshot,
    table: tableHandle(connection, feed, snapshot),
    sendCommand: (command, seat) => connection.send(command, { seat }),
  };
}
