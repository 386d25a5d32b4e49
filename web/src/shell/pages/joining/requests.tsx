/** Answering those who wait to be let in: at the table, and on the server's owner's home page. */

import { signal } from "@preact/signals";
import { DoorOpen } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { toast } from "../../lib/toasts";
import { api, messageOf } from "../../net/api";
import { useAsync } from "../../net/queries";
import { server, serverInfo } from "../../net/server";
import { usePolling } from "../../net/usePolling";
import { Banner } from "../../parts/Banner";
import { Button } from "../../parts/buttons";
import { useSession } from "../../session/session";
import type {
  HostSeatRequest,
  HostSeatRequests as OwnersList,
  SeatRequestView,
  SeatView,
} from "../../types.gen";

const OWNER_POLL_MS = 3000;
const OWNERS_PATH = "owner/seat-requests";

type PromptProps = {
  request: SeatRequestView;
  children: ComponentChildren;
  risky: boolean;
  onAnswer: (allow: boolean) => void;
};

function Prompt({ request, children, risky, onAnswer }: PromptProps) {
  return (
    <div class="seat-request">
      <Banner icon={DoorOpen} tone={risky ? "warn" : "accent"} text={children}>
        <Button
          size="small"
          kind={risky ? "plain" : "primary"}
          aria-label={`Let in ${request.name}`}
          data-meaning={request.id}
          onClick={() => onAnswer(true)}
        >
          Let in
        </Button>
        <Button
          size="small"
          aria-label={`Turn down ${request.name}`}
          data-meaning={request.id}
          onClick={() => onAnswer(false)}
        >
          Turn down
        </Button>
      </Banner>
    </div>
  );
}

/** Those that the owner has answered, which the last poll may still list. */
const answeredByOwner = signal<string[]>([]);

function answerAsOwner(table: string, { id }: SeatRequestView, allow: boolean): void {
  api(OWNERS_PATH, { body: { table, request: id, allow } }).then(
    () => {
      answeredByOwner.value = [...answeredByOwner.value, id];
    },
    (problem) => toast(messageOf(problem), "bad"),
  );
}

/** Whoever asks for a host's seat, at any table. It is empty for all but the server's owner. */
function useHostSeatRequests(wanted: boolean): HostSeatRequest[] {
  useAsync(wanted ? serverInfo : null, [wanted]);
  const { data } = usePolling(
    wanted && server.value?.is_owner ? () => api<OwnersList>(OWNERS_PATH) : null,
    () => OWNER_POLL_MS,
    [],
  );
  return data?.waiting.filter(({ request }) => !answeredByOwner.value.includes(request.id)) ?? [];
}

/** The requests that this device can answer, whichever of its seats is on screen. */
export function useSeatRequests(): SeatRequestView[] {
  const { table, connection } = useSession();
  const feed = connection.feedOf(connection.hostSeat ?? "");
  // An owner who sits as a player lets the host back in, as after each new public address.
  const forOwner = useHostSeatRequests(!connection.hostSeat && !table.spectator)
    .filter((each) => each.table === table.id)
    .map(({ request }) => request);
  const requests = connection.hostSeat ? (feed?.snapshot.value?.seat_requests ?? []) : forOwner;
  // Running out changes nothing on the server, so nothing is pushed.
  const [expired, setExpired] = useState<string[]>([]);
  useEffect(() => {
    const timers = requests.map(({ id, remaining }) =>
      setTimeout(() => setExpired((ids) => [...ids, id]), remaining * 1000),
    );
    return () => timers.forEach(clearTimeout);
  }, [requests.map(({ id }) => id).join()]);
  return requests.filter(({ id }) => !expired.includes(id));
}

function warningAbout(seat: SeatView | undefined, rivals: number, amHost: boolean): string {
  if (seat?.host)
    return `That is the host's seat, with its secrets. Say yes only if it is ${amHost ? "you" : "them"}.`;
  if (seat?.online) return `${seat.name} is here already, so check that this is them.`;
  if (rivals > 1) return `${rivals} devices ask for that, so ask which number theirs shows.`;
  return "";
}

/** The first who waits. The rest follow one by one, so that they never crowd out the game. */
export function SeatRequestBanner({ requests }: { requests: SeatRequestView[] }) {
  const { table, connection, sendCommand } = useSession();
  const [request] = requests;
  if (!request) return null;
  const seat = table.seats.find(({ id }) => id === request.seat);
  const { hostSeat } = connection;
  const rivals = requests.filter(({ name }) => name === request.name).length;
  const warning = warningAbout(seat, rivals, !!hostSeat);
  const answer = (allow: boolean) => {
    if (hostSeat)
      sendCommand({ type: "seat_request_answer", request: request.id, allow }, hostSeat);
    else answerAsOwner(table.id, request, allow);
  };
  return (
    <Prompt key={request.id} request={request} risky={!!warning} onAnswer={answer}>
      <b>
        {request.name} asks to {seat ? "come back" : "join"}.
      </b>{" "}
      {warning}{" "}
      <small>
        Request {request.number}
        {requests.length > 1 && `, and ${requests.length - 1} more waiting`}
      </small>
    </Prompt>
  );
}

/** For the server's owner: whoever asks for a host's seat, at any table. */
export function HostSeatRequests() {
  const waiting = useHostSeatRequests(true);
  if (!waiting.length) return null;
  return (
    <section class="owner-requests" aria-label="Waiting for a host's seat">
      {waiting.map((each) => (
        <Prompt
          key={each.request.id}
          request={each.request}
          risky
          onAnswer={(allow) => answerAsOwner(each.table, each.request, allow)}
        >
          <b>
            Someone asks for {each.request.name}'s seat at “{each.title}”.
          </b>{" "}
          It is the host's, with its secrets. <small>Request {each.request.number}</small>
        </Prompt>
      ))}
    </section>
  );
}
