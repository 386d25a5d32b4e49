/** What a figure may do that needs no target. */

import { Button, OfferButton } from "@shell";
import { Hand, LogIn, LogOut } from "lucide-preact";
import { isOffered } from "../../shared/offers";
import { useLivePreview } from "../../shared/preview";
import { useBattle } from "../../table";
import type { FigureView } from "../../types.gen";

type RidingProps = { figure: FigureView; mounts?: number[]; onDone?(): void; onGetOff?(): void };

export function Riding({ figure: { id, riding }, mounts = [], onDone, onGetOff }: RidingProps) {
  const table = useBattle();
  const getOff = async () =>
    (await table.send({ type: "get_off", figure: id, to: null })) && onDone?.();
  const getOn = async (mount: number) =>
    (await table.send({ type: "get_on", figure: id, mount })) && onDone?.();
  return (
    <>
      {mounts.map((mount) => (
        <Button key={mount} size="small" icon={LogIn} onClick={() => getOn(mount)}>
          Get on {table.view.figures[mount]?.name}
        </Button>
      ))}
      {riding != null && (
        <Button size="small" icon={LogOut} onClick={onGetOff ?? getOff}>
          Get off
        </Button>
      )}
    </>
  );
}

export function QuietActions({ figure, onDone }: { figure: FigureView; onDone: () => void }) {
  const table = useBattle();
  const shared = { fields: { figure: figure.id }, onDone };
  return (
    <>
      <OfferButton offer={table.offer("use_something")} icon={Hand} {...shared} />
      <OfferButton offer={table.offer("do_nothing")} {...shared} />
    </>
  );
}

/** Before the battle, getting on and off is free. */
export function Boarding({ figure }: { figure: FigureView }) {
  const table = useBattle();
  const allowed = table.view.phase === "setup" && isOffered(table, "get_on", figure.side);
  const asked = useLivePreview(
    allowed ? { type: "attack", attackers: [{ figure: figure.id }] } : null,
    figure.id,
  );
  return (
    allowed && (
      <div class="row tight">
        <Riding figure={figure} mounts={asked.data?.mounts} />
      </div>
    )
  );
}
