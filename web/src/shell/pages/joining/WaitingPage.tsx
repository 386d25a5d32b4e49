/** Waiting for the host's yes. */

import { DoorClosed, Hourglass } from "lucide-preact";
import { knownTable } from "../../device/tables";
import { toast } from "../../lib/toasts";
import { messageOf } from "../../net/api";
import { usePolling } from "../../net/usePolling";
import { Button } from "../../parts/buttons";
import { Page, useGameLook } from "../../parts/Page";
import { Empty, Notice, Spinner } from "../../parts/panels";
import type { SeatRequestView, SeatView } from "../../types.gen";
import { dropRequest, followRequest, type Progress, withdrawRequest } from "./request";
import { takeSeat } from "./takeSeat";

const POLL_MS = 1500;
const AFTER_THE_END_MS = 60_000;

function Waiting({ request, host }: { request: SeatRequestView; host: SeatView }) {
  if (request.seat === host.id)
    return (
      <Empty icon={Hourglass} title="Waiting for the host's seat">
        <p role="status">
          Say yes on another device that has <b>{host.name}</b>'s seat. Whoever runs this server can
          say yes too, at this table or on their home page.
        </p>
        <small>This is request {request.number}.</small>
      </Empty>
    );
  return (
    <Empty icon={Hourglass} title={`Waiting for ${host.name} to let you in`}>
      <p role="status">
        You asked to {request.seat ? "come back" : "join"} as <b>{request.name}</b>. {host.name}{" "}
        {host.online ? "is at the table now." : "will see it on opening the table."}
      </p>
      <small>This is request {request.number}.</small>
    </Empty>
  );
}

function whyOver(progress: Progress | undefined): string | undefined {
  if (progress?.state === "refused") return progress.reason;
  if (progress?.state === "declined") return "Your request was turned down.";
  if (progress?.state === "ended")
    return "Your request ran out, or the invite was closed or replaced, before it was answered.";
}

export function WaitingPage({ table }: { table: string }) {
  const enterIfAllowed = (progress: Progress) => {
    if (progress.state === "allowed" && progress.seated) takeSeat(table, progress.seated);
    return progress;
  };
  const { data, error } = usePolling(
    () => followRequest(table).then(enterIfAllowed),
    ({ state }) => (state === "waiting" ? POLL_MS : AFTER_THE_END_MS),
    [table],
  );
  const withdraw = () =>
    withdrawRequest(table).then(
      (status) => {
        enterIfAllowed(status);
        dropRequest(table);
      },
      (problem) => toast(messageOf(problem), "bad"),
    );
  const known = knownTable(table);
  useGameLook(known?.game);
  const over = whyOver(data);
  const waiting = data?.state === "waiting" ? data : undefined;
  return (
    <Page title={known?.title || "Game Night"}>
      {over ? (
        <Empty icon={DoorClosed} title="You were not let in">
          <p role="alert">{over}</p>
          <Button kind="primary" onClick={() => dropRequest(table)}>
            Start again
          </Button>
        </Empty>
      ) : (
        <div class="waiting-page">
          {waiting?.request && waiting.host ? (
            <Waiting request={waiting.request} host={waiting.host} />
          ) : (
            <Spinner label="Knocking…" />
          )}
          {error && <Notice tone="warn">{error} This page keeps trying.</Notice>}
          <Button onClick={withdraw}>Never mind</Button>
        </div>
      )}
    </Page>
  );
}
