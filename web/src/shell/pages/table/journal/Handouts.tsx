/** The handouts that a seat has had and, for the host, making one. */

import { ImageOff, MonitorOff, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { ShowCommandBounds } from "../../../constants.gen";
import { ago, listed } from "../../../lib/words";
import { Button } from "../../../parts/buttons";
import { TextField } from "../../../parts/forms/fields";
import { RefusedDrafts } from "../../../parts/forms/marks";
import { Empty } from "../../../parts/panels";
import { Picture } from "../../../pictures/Picture";
import { PictureField } from "../../../pictures/PictureField";
import { useDiscreet } from "../../../session/following";
import { useSession } from "../../../session/session";
import { useForm } from "../../../session/useForm";
import type { Handout } from "../../../types.gen";
import { HandoutDialog, isPrivate, ShowButton, TV } from "./Handout";
import { ShowForm } from "./ShowDialog";

const EXCERPT_LENGTH = 140;

function NewHandout({ startOpen }: { startOpen: boolean }) {
  const form = useForm("handout", { picture: "", text: "" });
  const [open, setOpen] = useState(startOpen);
  if (!open && !form.unsaved)
    return (
      <Button icon={Plus} onClick={() => setOpen(true)}>
        New handout
      </Button>
    );
  const show = async (to: string[] | null) => {
    if (await form.send({ type: "show", ...form.value, to })) setOpen(false);
  };
  return (
    <ShowForm onShow={show}>
      <PictureField
        label="Picture"
        value={form.value.picture}
        onChange={(picture) => form.set((old) => ({ ...old, picture }))}
      />
      <TextField
        label="Text"
        multiline
        value={form.value.text}
        onValue={(text) => form.set((old) => ({ ...old, text }))}
        error={form.problem}
        {...ShowCommandBounds.text}
      />
      <RefusedDrafts drafts={form.waiting} />
    </ShowForm>
  );
}

function TakeOffTheTv() {
  const { sendCommand } = useSession();
  return (
    <Button
      size="small"
      kind="quiet"
      icon={MonitorOff}
      onClick={() => sendCommand({ type: "handout_take_down" })}
    >
      Take off the TV
    </Button>
  );
}

function Listed({ handout }: { handout: Handout }) {
  const { table, snapshot } = useSession();
  const { picture, text, to } = handout;
  const [open, setOpen] = useState(false);
  const covered = useDiscreet() && isPrivate(handout);
  const nameOf = (seat: string) => (seat === table.me ? "you" : table.seatName(seat));
  const names = to?.map((seat) => (seat === TV ? "the TV" : nameOf(seat)));
  const isOnTv = handout.revisions.includes(snapshot.table.tv_handout);
  const excerpt = text.replace(/[*_#>`]/g, "").slice(0, EXCERPT_LENGTH);
  return (
    <li class="handout-card">
      <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {!covered && <Picture picture={picture} alt="" />}
        <span class="handout-excerpt">{covered ? "A secret. Tap to look." : excerpt}</span>
        <small>
          For {names ? listed(names) || "you" : "everyone"} · {ago(handout.at)}
        </small>
      </button>
      <div class="row tight">
        <ShowButton picture={picture} text={text} label="Show again" kind="quiet" />
        {table.isHost && isOnTv && <TakeOffTheTv />}
      </div>
      {open && <HandoutDialog handout={handout} onClose={() => setOpen(false)} />}
    </li>
  );
}

export function Handouts({ handouts }: { handouts: Handout[] }) {
  const { table, snapshot } = useSession();
  const onTv = snapshot.table.tv_handout;
  // What an earlier host showed to the TV alone is in no list of this one's.
  const isUnlisted = onTv > 0 && !handouts.some(({ revisions }) => revisions.includes(onTv));
  if (!table.isHost && !handouts.length)
    return (
      <Empty icon={ImageOff} title="No handouts yet">
        The pictures and letters that you are shown will be kept here.
      </Empty>
    );
  return (
    <div class="stack">
      {table.isHost && <NewHandout startOpen={!handouts.length} />}
      {table.isHost && isUnlisted && <TakeOffTheTv />}
      <ul class="handout-cards plain-list">
        {handouts.map((handout) => (
          <Listed key={handout.revisions[0]} handout={handout} />
        ))}
      </ul>
    </div>
  );
}
