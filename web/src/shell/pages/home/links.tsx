/** Arriving by a link. Its secret leaves the address bar once this device has what it needs. */

import { DoorClosed } from "lucide-preact";
import { JoinRequestBounds } from "../../constants.gen";
import { device } from "../../device/store";
import { chooseSeat, knownTable, myName, rememberSeat, rememberTable } from "../../device/tables";
import { navigate, tableHref } from "../../lib/routes";
import { toast } from "../../lib/toasts";
import { listed } from "../../lib/words";
import { type ApiError, api, messageOf } from "../../net/api";
import { joinTable } from "../../net/join";
import { useAsync } from "../../net/queries";
import { serverInfo } from "../../net/server";
import { Button } from "../../parts/buttons";
import { NameForm } from "../../parts/forms/NameForm";
import { Page, useGameLook } from "../../parts/Page";
import { Empty, Spinner } from "../../parts/panels";
import { showPanel } from "../../session/panel";
import type { InvitePreview, SeatToken, Snapshot } from "../../types.gen";
import { cardOf } from "./cards";

type Props = { table: string; secret: string };

function OpeningLink({ error }: { error?: string }) {
  return (
    <Page title="Game Night">
      {error ? (
        <Empty icon={DoorClosed} title="This link did not open the table">
          <p role="alert">{error}</p>
          <Button onClick={() => location.reload()}>Try again</Button>
        </Empty>
      ) : (
        <Spinner class="centred" label="Knocking…" />
      )}
    </Page>
  );
}

function takeSeat(table: string, seated: SeatToken): void {
  rememberSeat(table, seated);
  chooseSeat(table, seated.seat);
  // This tab may have had a panel open when it lost an earlier seat.
  showPanel(table, undefined);
  navigate(tableHref(table), { replace: true });
}

/** A recovery link or a TV link. */
export function TokenPage({ table, secret: token }: Props) {
  const { error } = useAsync(async () => {
    const { me, table: about } = await api<Snapshot>(`tables/${table}`, { token });
    rememberTable(table, { game: about.game, title: about.title });
    if (me) return takeSeat(table, { seat: me, token, name: "" });
    rememberTable(table, { watching: token });
    navigate(tableHref(table, "tv"), { replace: true });
  }, []);
  return <OpeningLink error={error} />;
}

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

export function JoinPage({ table, secret: invite }: Props) {
  const { data, error } = useAsync(async () => {
    if (await stillSeated(table)) {
      navigate(tableHref(table), { replace: true });
      const run = () => showPanel(table, "seats");
      return toast("You already have a seat here.", undefined, { label: "Add another", run });
    }
    const preview = await api<InvitePreview>(`tables/${table}/doorway`, { body: { invite } });
    return { ...preview, about: (await serverInfo()).games.find(({ id }) => id === preview.game) };
  }, []);
  useGameLook(data?.game);
  if (!data) return <OpeningLink error={error} />;

  const { Emblem } = cardOf(data.game);
  const join = (name: string) =>
    joinTable(table, name, { invite }).then((seated) => {
      device.write("name", name);
      rememberTable(table, { game: data.game, title: data.title });
      takeSeat(table, seated);
      return null;
    }, messageOf);
  return (
    <Page title="You are invited">
      <article class="box invitation">
        <div class="box-art">
          <Emblem />
        </div>
        <div class="box-band">
          <h2>{data.title}</h2>
        </div>
        <div class="box-body">
          <p>
            {listed(data.seats)} {data.seats.length > 1 ? "are" : "is"} playing{" "}
            <b>{data.about?.title}</b>.
          </p>
          <NameForm
            label="Your name"
            action="Join"
            bounds={JoinRequestBounds.name}
            initial={myName()}
            primary
            onName={join}
          />
          <small>Had a seat here before? Ask the host for a recovery link instead.</small>
        </div>
      </article>
    </Page>
  );
}
