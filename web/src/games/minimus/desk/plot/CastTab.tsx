/** Each character's immediate problem, and the flaws and secrets that the GM has to work with. */

import { Empty, Markdown, OfferButton, Panel, Secret } from "@shell";
import { Users } from "lucide-preact";
import { PlanForCharacterCommandBounds } from "../../constants.gen";
import { AskFirst } from "../../parts/AskFirst";
import { SecondSecret } from "../../sheet/Secrets";
import { useGm, useMinimus } from "../../table";
import type { PlotCharacter } from "../../types.gen";
import { SavedText } from "../forms/SavedText";

const KNOWN_TO: Record<string, string> = {
  gm: "only you know",
  owner: "its player knows",
  table: "everyone knows",
};

export default function CastTab() {
  const { gm } = useGm();
  if (!gm.characters.length) {
    return (
      <Empty icon={Users} title="No characters yet">
        Each gets a page here for your plans. You can type in ready-made ones before anybody joins.
      </Empty>
    );
  }
  return (
    <div class="grid desk-halves">
      {gm.characters.map((each) => (
        <Plans key={each.id} who={each} />
      ))}
    </div>
  );
}

function Plans({ who }: { who: PlotCharacter }) {
  const { table, gm } = useGm();
  const character = who.id;
  const plan = (part: "problem" | "flaw_plan" | "secret_plan" | "notes", label: string) => (
    <SavedText
      id={`${part}:${character}`}
      label={label}
      {...PlanForCharacterCommandBounds[part]}
      value={who.thread[part] ?? ""}
      save={(text) => table.send({ type: "plan_for_character", character, [part]: text })}
    />
  );
  const sheet = useMinimus().characters.find(({ id }) => id === character);
  const uses = gm.cards.filter(({ text }) => text.flaws?.includes(character));
  return (
    <Panel title={who.name} actions={<small>{who.player || "unclaimed"}</small>}>
      <Markdown class="muted small" text={who.introduction} />
      {plan("problem", "Immediate problem")}
      {plan("notes", "Private notes")}
      <div class="stack tight desk-inset">
        <p>
          <b>Flaw:</b> {who.flaw || "none"}{" "}
          {who.flaw && (
            <small>({uses.map(({ text }) => text.title).join("; ") || "on no card yet"})</small>
          )}
        </p>
        {who.flaw && plan("flaw_plan", "How to use the flaw")}
        <div class="row tight">
          {(["assign_flaw", "resolve_flaw"] as const).map((type) => (
            <OfferButton
              key={type}
              offer={table.offer(type, { character })}
              size="small"
              seenBy="everyone"
            />
          ))}
        </div>
      </div>
      <div class="stack tight desk-inset">
        <Secret label={`${who.name}’s secrets`}>
          <b>First</b> {who.secret && <small>({KNOWN_TO[who.secret_known_to]})</small>}
          <Markdown text={who.secret || "Not written yet."} />
          <b>Second</b>{" "}
          {who.second_secret && <small>({KNOWN_TO[who.second_secret_known_to]})</small>}
          <Markdown text={who.second_secret || "Assign it once you have seen them in play."} />
        </Secret>
        {plan("secret_plan", "How a secret could come out")}
        <div class="row tight">
          {sheet && table.can("assign_secret", { character }) && <SecondSecret character={sheet} />}
          {table.offersOf("reveal_secret", { character }).map((offer) => {
            const label = `Tell the table the ${offer.command.which} secret`;
            return (
              <AskFirst key={label} offer={{ ...offer, label }} yes="Tell everyone">
                Every player and the TV will read this secret of {who.name}’s.
              </AskFirst>
            );
          })}
        </div>
      </div>
    </Panel>
  );
}
