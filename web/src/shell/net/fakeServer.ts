/** For unit tests: stands in for `fetch` and `WebSocket`, under fake timers and with empty storage. */

import { vi } from "vitest";
import { device, tab } from "../device/store";
import { rememberSeat } from "../device/tables";
import type { CommandRequest, Hello, LogEntry, Snapshot, TableView } from "../types.gen";

export const TABLE = "t1";

export class FakeSocket {
  sent: unknown[] = [];
  closed = false;
  onopen: (() => void) | null = null;
  onclose: (() => void) | null = null;
  onmessage: ((event: { data: string }) => void) | null = null;

  get hello(): Hello {
    if (!this.sent.length) this.onopen?.();
    return this.sent[0] as Hello;
  }

  send(text: string): void {
    this.sent.push(JSON.parse(text));
  }

  close(): void {
    this.closed = true;
  }

  /** Sends a message from the server's end. */
  push(message: object): void {
    this.onmessage?.({ data: JSON.stringify(message) });
  }
}

type Request = { url: string; token?: string; body: unknown };
type Reply = (request: Request) => Response | Promise<Response>;

export const json = (body: unknown, status = 200) =>
  new Response(JSON.stringify(body), { status, headers: { "X-Game-Night": "1" } });
export const accept: Reply = () => json({ revision: 1 });
export const unreachable: Reply = () => Promise.reject(new TypeError("Failed to fetch"));

export function refuse(error: string, status = 409): Reply {
  return () => json({ error }, status);
}

/** An answer from something on the way, which is not in the server's own form. */
export function brokenTunnel(status: number): Reply {
  return () => new Response("No such tunnel", { status });
}

export class FakeServer {
  reply: Reply = accept;
  requests: Request[] = [];
  sockets: FakeSocket[] = [];

  /** This device starts with `seats` at the table, each with the token "<seat>-token". */
  constructor(seats: string[] = []) {
    vi.useFakeTimers();
    vi.clearAllTimers();
    device.removeUnder("");
    tab.removeUnder("");
    for (const seat of seats) rememberSeat(TABLE, { seat, token: `${seat}-token`, name: seat });
    const { sockets } = this;
    vi.stubGlobal(
      "WebSocket",
      class extends FakeSocket {
        constructor() {
          super();
          sockets.push(this);
        }
      },
    );
    vi.stubGlobal(
      "fetch",
      (url: string, init: { body?: string; headers: Record<string, string> }) => {
        const token = init.headers["X-Seat-Token"];
        const request = {
          url: url.replace(`${location.origin}/`, ""),
          token,
          body: init.body && JSON.parse(init.body),
        };
        this.requests.push(request);
        return this.reply(request);
      },
    );
  }

  /** Every try at sending a command, repeats included. */
  get commands(): CommandRequest[] {
    const posts = this.requests.filter(({ url }) => url.endsWith("/commands"));
    return posts.map(({ body }) => body as CommandRequest);
  }

  get lastSocket(): FakeSocket {
    return this.sockets[this.sockets.length - 1];
  }

  /** The open socket of a seat on this device, or of one that the host acts for. */
  socketOf(seat: string): FakeSocket {
    const found = this.sockets.findLast(
      ({ closed, hello }) =>
        !closed && (hello.as === seat || (!hello.as && hello.token.startsWith(seat))),
    );
    if (!found) throw new Error(`No socket is open for ${seat}.`);
    return found;
  }
}

/** Lets `ms` pass, and everything that was waiting for it run. */
export async function pass(ms = 0): Promise<void> {
  await vi.advanceTimersByTimeAsync(ms);
}

export function entry(revision: number, text = `Line ${revision}`): LogEntry {
  return { revision, text, at: 0, seat: "host" };
}

/** A table of Gwen, Ann and Bo. */
export function tableView(host = "gwen"): TableView {
  return {
    id: TABLE,
    game: "duel",
    title: "Friday",
    has_gm: true,
    gm_is_computer: false,
    seats: ["gwen", "ann", "bo"].map((id) => ({
      id,
      name: id.toUpperCase(),
      initials: id.slice(0, 2),
      host: id === host,
      real_dice: false,
      online: true,
    })),
    waiting: [],
    timer: null,
    silence: null,
    invites_open: true,
    invite_generation: 0,
    watch_generation: 0,
    tv_code: false,
    tv_handout: 0,
    journal_revision: 0,
  };
}

export function snapshot(me: string | null, fields: Partial<Snapshot> = {}): Snapshot {
  return {
    revision: 1,
    view: {},
    offers: [],
    entries: [],
    log_changed: false,
    table: tableView(),
    me,
    stand_in: false,
    undo: null,
    redo: null,
    undo_request: null,
    dice: [],
    notes: [],
    seat_requests: [],
    unseen: [],
    ...fields,
  };
}
