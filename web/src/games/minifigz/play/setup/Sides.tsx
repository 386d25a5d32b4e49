/** Each side's army and who plays it, before a battle or in the middle of one. */

import { Button, cx, Dialog, IconButton, OfferButton } from "@shell";
import {
  AlignVerticalJustifyCenter,
  Clapperboard,
  Group,
  Plus,
  Shuffle,
  Trash2,
  UserPlus,
} from "lucide-preact";
import { useState } from "preact/hooks";
import { SideBadge } from "../../art";
import { ArmyPicker, TableReplay } from "../../dialogs";
import { Face, MAX_IN_A_PARADE } from "../../panels/figure/Face";
import { StandingOrders } from "../../panels/turn/StandingOrders";
import { isOffered } from "../../shared/offers";
import { useBattle } from "../../table";
import type { Army } from "../../types.gen";
import { IsItFair } from "./IsItFair";
import { Player } from "./Player";
import "./setup.css";

function LastBattle() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="small" icon={Clapperboard} onClick={() => setOpen(true)}>
        Replay the last battle
      </Button>
      {open && <TableReplay onClose={() => setOpen(false)} />}
    </>
  );
}

type SideProps = { number: number; onLift?: (figures: number[]) => void };

function SideCard({ number, onLift }: SideProps) {
  const table = useBattle();
  const { view } = table;
  const side = view.sides[number];
  const [picking, setPicking] = useState(false);
  const settingUp = view.phase === "setup";
  const figures = view.figures.filter((figure) => figure.side === number);
  const rival = view.sides.find((other) => other !== side && other.army)?.army;
  const minor = cx(figures.length > 0 && !view.floor && "fz-minor");
  const setArmy = async (army: Army | string) =>
    (await table.send({ type: "set_army", side: number, army })) && setPicking(false);
  return (
    <section class="fz-side" aria-label={side.name}>
      <h3>
        <SideBadge side={number} />
        <span class="grow">{side.army_name || side.name}</span>
        {side.price > 0 && (
          <small class="num">${settingUp ? side.price : `${side.left} left`}</small>
        )}
        {isOffered(table, "remove_side", number) && (
          <IconButton
            icon={Trash2}
            size="small"
            label={`Remove ${side.name}`}
            onClick={() => table.send({ type: "remove_side", side: number })}
          />
        )}
      </h3>
      <div class="fz-parade">
        {figures.slice(0, MAX_IN_A_PARADE).map((figure) => (
          <button
            key={figure.id}
            type="button"
            title={figure.name}
            disabled={!onLift}
            onClick={() => onLift?.([figure.id])}
          >
            <Face view={view} figure={figure} size="2.1rem" />
            <span class="sr-only">{figure.name}</span>
          </button>
        ))}
      </div>
      {!view.floor && <Player number={number} />}
      {isOffered(table, "set_army", number) && (
        <div class="fz-mustering">
          <Button
            size="small"
            kind={figures.length ? "plain" : "primary"}
            onClick={() => setPicking(true)}
          >
            {figures.length ? "Change army" : "Choose an army"}
          </Button>
          <Button
            icon={Shuffle}
            size="small"
            class={minor}
            title="Any army"
            onClick={() => setArmy("random")}
          >
            <span>Any army</span>
          </Button>
          {figures.length > 0 && isOffered(table, "deploy", number) && (
            <>
              <Button
                icon={Group}
                class={minor}
                title="Move all"
                size="small"
                onClick={() => onLift?.(figures.map(({ id }) => id))}
              >
                <span>Move all</span>
              </Button>
              <Button
                icon={AlignVerticalJustifyCenter}
                size="small"
                class={minor}
                title="Line up, just out of range"
                onClick={() => table.send({ type: "deploy", side: number })}
              >
                <span>Line up</span>
              </Button>
            </>
          )}
        </div>
      )}
      {!settingUp && !side.bot && <StandingOrders side={number} />}
      {picking && (
        <Dialog title={`An army for ${side.name}`} wide onClose={() => setPicking(false)}>
          <ArmyPicker side={number} value={side.army} rival={rival} onPick={setArmy} />
        </Dialog>
      )}
    </section>
  );
}

export default function Sides({ onLift }: Pick<SideProps, "onLift">) {
  const table = useBattle();
  const { view } = table;
  const settingUp = view.phase === "setup";
  const numbers = [...view.sides.keys()];
  const own = table.isHost ? [] : numbers.filter((number) => view.sides[number].seat === table.me);
  const ownFirst = [...new Set([...own, ...numbers])];
  const vacant = !view.floor && view.sides.some(({ seat, bot }) => !seat && !bot);
  return (
    <div class="stack">
      <div class="row tight fz-fairness">{settingUp && <IsItFair />}</div>
      <div class="fz-sides">
        {ownFirst.map((number) => (
          <SideCard key={number} number={number} onLift={onLift} />
        ))}
      </div>
      <div class="row tight">
        {vacant && !table.spectator && (
          <Button size="small" icon={UserPlus} onClick={() => table.open("invite")}>
            Invite a player
          </Button>
        )}
        {settingUp && view.rematches > 0 && <LastBattle />}
        <OfferButton offer={table.offer("add_side")} size="small" icon={Plus} />
        <OfferButton offer={table.offer("roll_off", { purpose: "setup" })} size="small" />
      </div>
      {settingUp && view.ranking.length > 0 && (
        <p>Set up in this order: {view.ranking.map((side) => view.sides[side].name).join(", ")}.</p>
      )}
    </div>
  );
}
