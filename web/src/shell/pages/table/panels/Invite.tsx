import { DoorClosed, MonitorPlay, UserPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import { knownTable, rememberTable } from "../../../device/tables";
import { tableHref } from "../../../lib/routes";
import { toast } from "../../../lib/toasts";
import { api, messageOf } from "../../../net/api";
import { useAsync } from "../../../net/queries";
import { linkBase, server } from "../../../net/server";
import { Button } from "../../../parts/buttons";
import { Dialog } from "../../../parts/Dialog";
import { Toggle } from "../../../parts/forms/fields";
import { Empty, Notice, Spinner, Tabs } from "../../../parts/panels";
import { useSession } from "../../../session/session";
import { CodeForm } from "../../joining/CodeBox";
import { InviteCode } from "../../joining/TableCode";
import { LinkCard, mintLink, TypedAddress } from "../../sharing/LinkCard";
import { ReachChoice } from "../../sharing/ReachChoice";

type Kind = "invite" | "watch";

/** The link that this device made before, for as long as it works, or else a new one. */
function useLink(kind: Kind, open: boolean) {
  const { feed, table, snapshot } = useSession();
  const generation = snapshot.table[`${kind}_generation`];
  const kept = knownTable(table.id)?.[kind];
  const works =
    kept && kept.generation >= generation && table.seats.some(({ id }) => id === kept.maker);
  const link = open && works ? kept : undefined;
  const [replacing, setReplacing] = useState(false);
  const mint = async (replace: boolean) =>
    rememberTable(table.id, { [kind]: await mintLink(feed, { kind, replace }) });
  const wanted = open && !link && !replacing;
  const { error } = useAsync(wanted ? () => mint(false) : null, [generation, kept?.token]);
  const replace = async (message: string) => {
    setReplacing(true);
    await mint(true).then(
      () => toast(message, "good"),
      (problem) => toast(messageOf(problem), "bad"),
    );
    setReplacing(false);
  };
  const placeholder = error ? <Notice tone="bad">{error}</Notice> : <Spinner />;
  return { link, placeholder, replace };
}

function Players() {
  const { table, snapshot, sendCommand } = useSession();
  const open = snapshot.table.invites_open;
  const { link, placeholder, replace } = useLink("invite", open);
  if (!open)
    return (
      <Empty icon={DoorClosed} title="Invites are closed">
        <p>Nobody can join, or ask for their seat on another device. Everyone keeps their seat.</p>
        {table.isHost && (
          <Button kind="primary" onClick={() => replace("Invites are open, with a new link.")}>
            Open with a new link
          </Button>
        )}
      </Empty>
    );
  return (
    <div class="stack">
      <p>Friends scan this or open the link. Anyone who was here before picks their name there.</p>
      {link ? (
        <LinkCard label="Invite link" hash={tableHref(table.id, "join", link.token)} />
      ) : (
        placeholder
      )}
      <InviteCode />
      <div class="row tight">
        <Button size="small" onClick={() => table.open("seats")}>
          Share this device
        </Button>
        {table.isHost && (
          <>
            <Button size="small" onClick={() => replace("Older invites and codes no longer work.")}>
              Replace the link
            </Button>
            <Button size="small" onClick={() => sendCommand({ type: "invites_close" })}>
              Close invites
            </Button>
          </>
        )}
      </div>
    </div>
  );
}

function Watchers() {
  const { table, feed, snapshot, sendCommand } = useSession();
  const pair = async (code: string) => {
    await api(`tables/${table.id}/tvs`, { token: feed.token, body: { code } });
    toast("The TV is paired.", "good");
  };
  const { link, placeholder, replace } = useLink("watch", true);
  const hash = tableHref(table.id, "watch", link?.token ?? "");
  // The Wi-Fi's address is shorter than a tunnel's, and still leads here next week.
  const { reach, reach_options } = server.value ?? {};
  const home = (reach?.tunnel && reach_options?.wifi_url) || linkBase.value;
  return (
    <div class="stack">
      <p>For a TV or a spectator. It shows only what everyone may know, and cannot act.</p>
      <p>
        On the TV, go to {home ? <TypedAddress url={home} /> : "the home page"} and choose{" "}
        <b>Use this screen as a TV</b>. Type its code here.
      </p>
      <CodeForm label="Code on the TV" action="Pair" onCode={pair} />
      {table.isHost && snapshot.table.invites_open && (
        <Toggle
          label="Show the table's code on the TV"
          checked={snapshot.table.tv_code}
          onChange={(shown) => sendCommand({ type: "tv_code", shown })}
        />
      )}
      {link ? <LinkCard label="TV link" hash={hash} /> : placeholder}
      <div class="row tight">
        {link && (
          <a class="button is-small" href={hash} target="_blank" rel="noopener">
            Open in a new tab
          </a>
        )}
        {table.isHost && (
          <Button size="small" onClick={() => replace("Older TV links no longer work.")}>
            Replace the link
          </Button>
        )}
      </div>
    </div>
  );
}

export default function InvitePanel({ onClose }: { onClose: () => void }) {
  const [kind, setKind] = useState<Kind>("invite");
  const tabs = [
    { id: "invite", label: "Players", icon: UserPlus },
    { id: "watch", label: "TV", icon: MonitorPlay },
  ] as const;
  return (
    <Dialog title="Invite to the table" onClose={onClose}>
      <ReachChoice />
      <Tabs label="Kind of link" tabs={tabs} value={kind} onChange={setKind}>
        {kind === "invite" ? <Players /> : <Watchers />}
      </Tabs>
    </Dialog>
  );
}
