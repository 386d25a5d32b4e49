/** Two abilities in opposition, and the sealed bids that settle it. */

import {
  Button,
  Modifiers,
  Notice,
  OfferButton,
  Panel,
  Secret,
  Stepper,
  TextField,
  usePreview,
  useStored,
} from "@shell";
import { Lock, Zap } from "lucide-preact";
import { SealBidCommandBounds } from "../../constants.gen";
import { useAttention } from "../../parts/attention";
import { stillUsable } from "../../parts/details";
import { DetailPicker, Face, PayFrom } from "../../parts/pieces";
import { bennies } from "../../parts/words";
import { useMinimus } from "../../table";
import type { ActorView, SealBidCommand } from "../../types.gen";

export function Bids() {
  const { table, view, findActor, nameOf } = useMinimus();
  const ref = useAttention<HTMLDivElement>(table.can("seal_bid"));
  if (!view.bidders.length) return null;
  const asked = table.offer("seal_bid")?.command as SealBidCommand | undefined;
  const bidder = findActor(asked?.actor);
  return (
    <div ref={ref}>
      <Panel title="Abilities in opposition" icon={Zap} rule="bids" tone="accent">
        <div class="mm-bidders">
          {view.bidders.map((each) => (
            <div key={each.actor}>
              <Face id={each.actor} />
              <span class="eyebrow">{nameOf(each.actor)}</span>
              <b class="display">{each.ability}</b>
              <span class="small">
                {each.sealed ? (
                  <>
                    <Lock aria-hidden="true" /> Sealed
                  </>
                ) : (
                  "Thinking…"
                )}
              </span>
              {each.bennies !== null && <Secret label="Your bid">{bennies(each.bennies)}</Secret>}
            </div>
          ))}
        </div>
        {bidder && <Bid key={asked?.answers} actor={bidder} answers={asked?.answers} />}
        <OfferButton offer={table.offer("open_bids")} kind="quiet" size="small" />
      </Panel>
    </div>
  );
}

const NO_BID = { bennies: 0, text: "", details: [] as string[], goals: [] as string[] };

/** The form for a bid. Its draft belongs to the one clash that it `answers`. */
function Bid({ actor, answers }: { actor: ActorView; answers?: string }) {
  const { table, view } = useMinimus();
  const [bid = NO_BID, setBid] = useStored<typeof NO_BID | undefined>(`bid:${answers}`, undefined);
  const set = (change: Partial<typeof NO_BID>) => setBid({ ...bid, ...change });
  const goals = actor.goals.filter(({ id }) => bid.goals.includes(id));
  const spare = view.bidders.find((each) => each.actor === actor.id)?.spare ?? 0;
  const fromGoals = goals.reduce((sum, goal) => sum + goal.bennies, 0);
  const { min } = SealBidCommandBounds.bennies;
  const max = Math.max(spare + fromGoals, min);
  const command = {
    type: "seal_bid",
    actor: actor.id,
    bennies: Math.min(bid.bennies, max),
    details: stillUsable(actor, bid.details),
    goals: goals.map(({ id }) => id),
  } as const;
  const { data, error } = usePreview(table, command);
  const seal = async () => {
    if (await table.send({ ...command, text: bid.text, answers })) setBid(undefined);
  };
  return (
    <div class="stack">
      <TextField
        label={`What ${actor.name} does`}
        placeholder="Optional, if you say it aloud"
        {...SealBidCommandBounds.text}
        value={bid.text}
        onValue={(text) => set({ text })}
      />
      <DetailPicker
        actor={actor}
        worth="+1 for every two"
        value={bid.details}
        onChange={(details) => set({ details })}
      />
      <Stepper
        label="Bennies to bid"
        min={min}
        max={max}
        value={command.bennies}
        onChange={(count) => set({ bennies: count })}
      />
      <PayFrom actor={actor} value={bid.goals} onChange={(chosen) => set({ goals: chosen })} />
      {error && !table.busy && <Notice tone="warn">{error}</Notice>}
      {data && (
        <div class="row tight">
          {data.modifiers.length > 1 && (
            <Modifiers modifiers={data.modifiers} total={data.strength} />
          )}
          <span class="muted small">
            The higher bid works. If it is yours, you pay {bennies(data.cost)}.
          </span>
        </div>
      )}
      <Button kind="primary" icon={Lock} onClick={seal}>
        Seal the bid
      </Button>
      <small>Nobody sees your bid until both are in. Then everyone does.</small>
    </div>
  );
}
