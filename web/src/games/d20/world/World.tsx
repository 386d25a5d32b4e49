import { Button, Panel, useStored } from "@shell";
import { Feather } from "lucide-preact";
import { Emblem } from "../art/Emblem";
import { Trail } from "../story/Occasions";
import { useD20 } from "../table";
import { useNotesInHand } from "./inHand";
import { Note, NoteForm } from "./Note";

const PROMPTS = [
  "a place that your hero will never go back to",
  "someone who owes the party a favour",
  "a rumour that happens to be true",
  "what people here swear by",
  "a festival, and what it is meant to keep away",
];

export function World() {
  const { notes, legends, story } = useD20().view;
  const [writing, write] = useStored("writing", false);
  const inHand = useNotesInHand(notes);
  const prompt = PROMPTS[notes.length % PROMPTS.length];
  return (
    <div class="stack">
      <Panel
        title="The world"
        rule="world"
        tone="accent"
        actions={
          !writing && (
            <Button kind="primary" icon={Feather} onClick={() => write(true)}>
              Add to the world
            </Button>
          )
        }
      >
        {writing ? (
          <NoteForm prompt={prompt} onDone={() => write(false)} />
        ) : (
          <p class="muted">
            Whatever anyone writes here becomes true in the story. An idea: {prompt}.
          </p>
        )}
      </Panel>
      {story.trail.length > 0 && (
        <details class="card">
          <summary>The story so far</summary>
          <Trail visits={story.trail} />
        </details>
      )}
      <div class="d20-notes">
        {[...inHand.notes].reverse().map((note) => (
          <Note key={note.id} note={note} gone={!notes.includes(note)} inHand={inHand} />
        ))}
      </div>
      {legends.length > 0 && (
        <Panel title="Heroes of the past">
          <ul class="grid plain-list">
            {legends.map(({ name, hero_class, level, campaign, died, picture }, index) => (
              <li key={index} class="d20-whom">
                <Emblem of={hero_class} picture={picture} />
                <span>
                  <b>{name}</b>, level {level} {hero_class}. {died ? "Fell in" : "Lived through"}{" "}
                  campaign {campaign}.
                </span>
              </li>
            ))}
          </ul>
        </Panel>
      )}
    </div>
  );
}
