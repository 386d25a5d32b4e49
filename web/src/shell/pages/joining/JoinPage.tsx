/** Where an invite or a short code leads: take a new seat, or ask for an old one back. */

import { useState } from "preact/hooks";
import { JoinRequestBounds } from "../../constants.gen";
import { device } from "../../device/store";
import { knownTable, myName, rememberTable } from "../../device/tables";
import { navigate, tableHref } from "../../lib/routes";
import { toast } from "../../lib/toasts";
import { listed } from "../../lib/words";
import { type ApiError, api, messageOf } from "../../net/api";
import { hasUnansweredJoin, joinTable } from "../../net/join";
import { useAsync } from "../../net/queries";
import { serverInfo } from "../../net/server";
import { Button } from "../../parts/buttons";
import { Dialog } from "../../parts/Dialog";
import { NameForm } from "../../parts/forms/NameForm";
import { Page, useGameLook } from "../../parts/Page";
import { SeatFace } from "../../parts/pieces/SeatFace";
import { showPanel } from "../../session/panel";
import type { CodePreview, InvitePreview, SeatView } from "../../types.gen";
import { cardOf } from "../cards";
import { seatCalled } from "./names";
import { startRequest, storedRequest } from "./request";
import { OpeningLink } from "./TokenPage";
import { takeSeat } from "./takeSeat";
import { WaitingPage } from "./WaitingPage";

export type JoinProps = { table: string; way: { invite: string } | { code: string } };

async function stillSeated(table: string): Promise<boolean> {
  for (const { token } of knownTable(table)?.seats ?? []) {
    const refusal = await api(`tables/${table}`, { token }).then(
      () => null,
      (error: ApiError) => error,
    );
    if (refusal?.status !== 401) return true;
  }
  if (knownTable(table)) rememberTable(table, { seats: [] });
  return false;
}

async function lookIn({ table, way }: JoinProps): Promise<InvitePreview> {
  if ("invite" in way) return api(`tables/${table}/doorway`, { body: way });
  return (await api<CodePreview>("codes", { body: way })).preview;
}

function HereBefore({ seats, onPick }: { seats: SeatView[]; onPick: (seat: SeatView) => void }) {
  return (
    <section class="stack tight" aria-labelledby="here-before">
      <h3 id="here-before">I was here before</h3>
      <small>Tap your name to get your seat back.</small>
      <div class="seat-choices">
        {seats.map((seat) => (
          <Button key={seat.id} aria-label={`I am ${seat.name}`} onClick={() => onPick(seat)}>
            <SeatFace seat={seat} />
            <span>{seat.name}</span>
          </Button>
        ))}
      </div>
    </section>
  );
}

function Invitation({ table, way }: JoinProps) {
  const { data, error } = useAsync(async () => {
    if (await stillSeated(table)) {
      navigate(tableHref(table), { replace: true });
      const run = () => showPanel(table, "seats");
      return toast("You already have a seat here.", undefined, { label: "Add another", run });
    }
    const preview = await lookIn({ table, way });
    return { ...preview, about: (await serverInfo()).games.find(({ id }) => id === preview.game) };
  }, []);
  const [twin, setTwin] = useState<{ seat: SeatView; name: string }>();
  useGameLook(data?.game);
  if (!data) return <OpeningLink error={error} what={"code" in way ? "code" : "link"} />;

  const { game, title, seats } = data;
  const ask = (wish: { seat: string } | { name: string }) => {
    rememberTable(table, { game, title });
    startRequest(table, { ...way, ...wish });
  };
  const comeBack = (seat: SeatView) => ask({ seat: seat.id });
  const joinAsNew = async (name: string): Promise<string | null> => {
    device.write("name", name);
    if ("code" in way) {
      ask({ name });
      return null;
    }
    return joinTable(table, name, way).then((seated) => {
      rememberTable(table, { game, title });
      takeSeat(table, seated);
      return null;
    }, messageOf);
  };
  const onName = async (name: string) => {
    // After a join whose answer was lost, the seat with this name is this device's own.
    const isRepeat = "invite" in way && hasUnansweredJoin(table);
    const seat = isRepeat ? undefined : seatCalled(seats, name);
    if (!seat) return joinAsNew(name);
    setTwin({ seat, name });
    return "Someone at this table has that name.";
  };
  const joinAsTwin = async (name: string) => {
    setTwin(undefined);
    const refusal = await joinAsNew(name);
    if (refusal) toast(refusal, "bad");
  };

  const { Emblem } = cardOf(game);
  const someoneIsMissed = seats.some((seat) => !seat.online && !seat.host);
  const before = <HereBefore seats={seats} onPick={comeBack} />;
  return (
    <Page title="You are invited">
      <article class="box invitation">
        <div class="box-art">
          <Emblem />
        </div>
        <div class="box-band">
          <h2>{title}</h2>
        </div>
        <div class="box-body invitation-body">
          <p>
            {listed(seats.map((seat) => seat.name))} {seats.length > 1 ? "are" : "is"} playing{" "}
            <b>{data.about?.title}</b>.
          </p>
          {someoneIsMissed && before}
          <section class="stack tight" aria-labelledby="new-here">
            <h3 id="new-here">I am new</h3>
            <NameForm
              label="Your name"
              action="Join"
              bounds={JoinRequestBounds.name}
              initial={myName()}
              primary={!someoneIsMissed}
              onName={onName}
            />
          </section>
          {!someoneIsMissed && before}
        </div>
      </article>
      {twin && (
        <Dialog
          title="Is that you?"
          onClose={() => setTwin(undefined)}
          footer={
            <>
              <Button onClick={() => joinAsTwin(twin.name)}>No, I am new</Button>
              <Button kind="primary" onClick={() => comeBack(twin.seat)}>
                Yes, that is me
              </Button>
            </>
          }
        >
          <p>
            <b>{twin.seat.name}</b> already has a seat at this table. If it is yours, you get it
            back with everything in it.
          </p>
        </Dialog>
      )}
    </Page>
  );
}

export default function JoinPage(props: JoinProps) {
  const request = storedRequest(props.table);
  if (request) return <WaitingPage key={request.body.id} table={props.table} />;
  return <Invitation {...props} />;
}
