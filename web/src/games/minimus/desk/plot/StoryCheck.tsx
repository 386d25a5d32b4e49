import { Button, Chip, counted, Empty, Panel } from "@shell";
import { CircleCheck, Link2, Undo2, X } from "lucide-preact";
import { useGm } from "../../table";
import type { Hint } from "../../types.gen";
import { useOpenCard } from "../cards/OpenCard";

type Topic = Hint["topic"];

const HEADINGS: Record<Topic, string> = {
  connections: "Joining the characters up",
  antagonist: "The antagonist",
  flaws: "Flaws",
  problems: "Trouble in every scene",
  dynamics: "Changing the map",
  cards: "Enough cards",
  scenes: "A scene for everyone",
  spotlight: "The spotlight",
  goals: "Goals",
  "antagonist-scenes": "The antagonist’s scenes",
  cliffhanger: "Cliffhangers",
};

export const topicsOf = (hints: Hint[]) => [...new Set(hints.map(({ topic }) => topic))];

/** One panel to a topic, however many play sessions or cards it is about. */
export function StoryCheck() {
  const { table, gm } = useGm();
  const open = gm.hints.filter(({ meets, dismissed }) => !meets && !dismissed);
  const putAway = topicsOf(gm.hints.filter(({ meets, dismissed }) => !meets && dismissed));
  const fine = gm.hints.filter(({ meets }) => meets);
  const dismiss = (topic: Topic, dismissed: boolean) =>
    table.send({ type: "dismiss_hint", topic, dismissed });
  return (
    <div class="stack">
      {!open.length && (
        <Empty icon={CircleCheck} title="Nothing to suggest">
          Hints follow your story as you write and play. They are advice, and never stop you.
        </Empty>
      )}
      <div class="grid desk-halves">
        {topicsOf(open).map((topic) => (
          <Panel
            key={topic}
            title={HEADINGS[topic]}
            rule="story-check"
            actions={
              <Button
                size="small"
                kind="quiet"
                icon={X}
                aria-label={`Dismiss: ${HEADINGS[topic]}`}
                onClick={() => dismiss(topic, true)}
              >
                Dismiss
              </Button>
            }
          >
            {open
              .filter((each) => each.topic === topic)
              .map((hint) => (
                <OneHint key={hint.session ?? 0} hint={hint} />
              ))}
          </Panel>
        ))}
      </div>
      {putAway.length > 0 && (
        <div class="row tight">
          <span class="muted">Dismissed:</span>
          {putAway.map((topic) => (
            <Button
              key={topic}
              size="small"
              icon={Undo2}
              aria-label={`Bring back: ${HEADINGS[topic]}`}
              onClick={() => dismiss(topic, false)}
            >
              {HEADINGS[topic]}
            </Button>
          ))}
        </div>
      )}
      {fine.length > 0 && (
        <details class="muted">
          <summary>{counted(fine.length, "check")} passed</summary>
          <ul>
            {fine.map((hint) => (
              <li key={hint.topic + hint.session}>{inWords(hint)}</li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}

const inWords = ({ session, text }: Hint) => (session ? `Play session ${session}: ${text}` : text);

function OneHint({ hint }: { hint: Hint }) {
  const { table, gm } = useGm();
  const [, open] = useOpenCard();
  return (
    <div class="stack tight">
      <p>{inWords(hint)}</p>
      {(hint.cards || hint.links) && (
        <div class="row tight desk-several">
          {gm.cards
            .filter(({ id }) => hint.cards?.includes(id))
            .map(({ id, text }) => (
              <Chip key={id} onClick={() => open({ card: id, editing: true })}>
                {text.title}
              </Chip>
            ))}
          {hint.links?.map(({ text, link }) => (
            <Button
              key={text}
              size="small"
              icon={Link2}
              onClick={() => table.send({ type: "change_map", changes: [{ do: "draw", link }] })}
            >
              Draw for everyone: {text}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
