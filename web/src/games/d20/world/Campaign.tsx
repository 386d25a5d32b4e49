import {
  Button,
  cx,
  Delete,
  Notice,
  OfferButton,
  OfferForm,
  Panel,
  pickFile,
  printOnly,
} from "@shell";
import { Download, Flag, Flame, Printer, Scale, Settings, Sunrise, Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import { PaperSheets } from "../heroes/Sheet";
import { useD20 } from "../table";
import type { View } from "../types.gen";

const LARGEST_FILE = 90_000;
const MOST_STOPS = 24;

export function nextSession({ session, level, next_level }: View): string {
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
          Session {session} of {sessions}, at level {level}.
        </p>
        <div class="row tight">
          <OfferButton offer={table.offer("take_breather")} icon={Flame} />
          <OfferButton offer={table.offer("next_session")} icon={Sunrise}>
            {nextSession(table.view)}
          </OfferButton>
          {sheets.length > 0 && (
            <Button icon={Printer} onClick={() => printOnly(<PaperSheets heroes={sheets} />)}>
              Print all sheets
            </Button>
          )}
          <OfferButton offer={inMenu("correct_campaign")}>Correct</OfferButton>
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
        <OfferForm offer={inMenu("set_options")} submit="Save the options" />
      </Panel>
    </div>
  );
}

function HouseRules() {
  const table = useD20();
  const [problem, setProblem] = useState<string | null>(null);
  async function load() {
    const file = await pickFile(".toml,.txt");
    if (!file) return;
    if (file.size > LARGEST_FILE) return setProblem(`${file.name} is too big to be house rules.`);
    // Sent as bytes, since the server knows which encodings editors use.
    const bytes = new Uint8Array(await file.arrayBuffer());
    const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    setProblem(await table.attempt({ type: "set_house_rules", base64 }));
  }
  return (
    <Panel title="House rules" icon={Scale} rule="house">
      <p>
        The game's text gives no numbers for fights, so hit points, damage, powers and rest are
        ours. They are all in one file, which you can edit and load for this table.
      </p>
      {problem ? (
        <Notice tone="bad">{problem} Nothing was changed.</Notice>
      ) : (
        <Notice>
          This table uses{" "}
          {table.view.standard_house ? "the standard numbers" : "numbers of its own"}.
        </Notice>
      )}
      <div class="row tight">
        <Button icon={Download} onClick={() => table.download("house.toml")}>
          Download
        </Button>
        <Button icon={Upload} onClick={load}>
          Load a file
        </Button>
        <OfferButton offer={table.offer("reset_house_rules")} kind="quiet" />
      </div>
    </Panel>
  );
}
