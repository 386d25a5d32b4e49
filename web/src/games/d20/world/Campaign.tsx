import { Button, cx, Delete, OfferButton, OfferForm, Panel, printOnly } from "@shell";
import { Flag, Flame, Printer, Settings, Sunrise } from "lucide-preact";
import { PaperSheets } from "../heroes/Sheet";
import { useD20 } from "../table";
import type { View } from "../types.gen";
import { HouseRules } from "./HouseRules";

const MOST_STOPS = 24;

export function nextSessionLabel({ session, level, next_level }: View): string {
  return `Start session ${session + 1}${next_level > level ? ` at level ${next_level}` : ""}`;
}

export function Campaign() {
  const table = useD20();
  const { session, sessions, level, campaign, heroes } = table.view;
  const inMenu = (type: string) => table.allOffers.find((offer) => offer.command.type === type);
  const sheets = heroes.filter((hero) => hero.sheet);
  return (
    <div class="d20-notes">
      <Panel
        title={campaign > 1 ? `Campaign ${campaign}` : "The campaign"}
        icon={Flag}
        rule="campaign"
      >
        <div class="d20-road" aria-hidden="true">
          {Array.from({ length: sessions > MOST_STOPS ? 0 : sessions }, (_, past) => (
            <span key={past} class={cx(past < session && "is-reached")}>
              {past + 1}
            </span>
          ))}
        </div>
        <p>
          Session {session}
          {session <= sessions ? ` of ${sessions}` : `, beyond the ${sessions} planned`}, at level{" "}
          {level}.
        </p>
        <div class="row tight">
          <OfferButton offer={table.offer("take_breather")} icon={Flame} />
          <OfferButton offer={table.offer("next_session")} icon={Sunrise}>
            {nextSessionLabel(table.view)}
          </OfferButton>
          {sheets.length > 0 && (
            <Button icon={Printer} onClick={() => printOnly(<PaperSheets heroes={sheets} />)}>
              Print all sheets
            </Button>
          )}
          <OfferButton offer={inMenu("correct_campaign")} seenBy="everyone">
            Correct
          </OfferButton>
          {table.can("new_campaign") && (
            <Delete
              label="Start over"
              confirm="Yes, start over"
              question="Delete this party and start with new heroes? The world, your monsters and the house rules stay. Undo brings the party back."
              run={() => table.send({ type: "new_campaign" })}
            />
          )}
        </div>
      </Panel>
      <HouseRules />
      <Panel title="Options" icon={Settings}>
        <OfferForm offer={inMenu("set_options")} submit="Save the options" seenBy="everyone" />
      </Panel>
    </div>
  );
}
