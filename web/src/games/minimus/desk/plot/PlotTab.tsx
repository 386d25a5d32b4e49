import { Button, Chip, Delete, Panel, Select, Stepper, TextField } from "@shell";
import { BookOpen, EyeOff, Plus, TrendingDown, TrendingUp } from "lucide-preact";
import { OutlinePlotCommandBounds, WriteActCommandBounds } from "../../constants.gen";
import { useGm } from "../../table";
import type { Act } from "../../types.gen";
import { useOpenCard } from "../cards/OpenCard";
import { numberOf, STROKES } from "../cards/words";
import { useAddForm } from "../forms/edits";
import { Form } from "../forms/fields";
import { SavedText } from "../forms/SavedText";
import { isRising, TheW } from "./TheW";
import "./plot.css";

const PROMPTS = [
  "What goes wrong, and who is behind it?",
  "What gives them heart again?",
  "What desperate thing does the antagonist do?",
  "How do their goals meet in the finale?",
];

export default function PlotTab() {
  const { table, gm } = useGm();
  const unplaced = gm.cards.filter(({ text }) => !text.stroke);
  return (
    <div class="stack">
      <Panel title="The shape of the plot" rule="plot">
        <TheW />
        <div class="desk-strokes">
          {STROKES.map((name, index) => (
            <div key={name} class="stack tight">
              <h3>
                {isRising(index) ? (
                  <TrendingUp aria-hidden="true" />
                ) : (
                  <TrendingDown aria-hidden="true" />
                )}{" "}
                {name}
              </h3>
              <SavedText
                id={`stroke:${index}`}
                label={`What happens: ${name}`}
                hideLabel
                rows={3}
                placeholder={PROMPTS[index]}
                {...OutlinePlotCommandBounds.strokes.each}
                value={gm.strokes[index]}
                save={(text) =>
                  table.send({
                    type: "outline_plot",
                    strokes: STROKES.map((_, at) => (at === index ? text : null)),
                  })
                }
              />
              {unplaced.length > 0 && (
                <Select
                  label={`Put a card on ${name}`}
                  value={null}
                  options={unplaced.map(({ id, text }) => ({ value: id, label: text.title }))}
                  onChange={(card) => table.send({ type: "move_card", card, stroke: index + 1 })}
                />
              )}
            </div>
          ))}
        </div>
      </Panel>
      <Panel title="The story so far" icon={BookOpen}>
        <SavedText
          id="story"
          label="The story so far"
          hideLabel
          {...OutlinePlotCommandBounds.story_so_far}
          rows={8}
          placeholder="What has happened, and why. Only you see this."
          value={gm.story_so_far}
          save={(story_so_far) => table.send({ type: "outline_plot", story_so_far })}
        />
        <div class="row loose">
          <Stepper
            label="Play sessions"
            {...OutlinePlotCommandBounds.sessions}
            value={gm.sessions}
            onChange={(sessions) => table.send({ type: "outline_plot", sessions })}
          />
          <Stepper
            label="Hours in each"
            {...OutlinePlotCommandBounds.hours}
            value={gm.hours}
            onChange={(hours) => table.send({ type: "outline_plot", hours })}
          />
          <p class="muted">
            Up now: play session {gm.session} of {Math.max(gm.session, gm.sessions)}.
          </p>
        </div>
      </Panel>
      <Acts />
      <Panel title="Private notes" icon={EyeOff}>
        <SavedText
          id="plot-notes"
          label="Private notes on the plot"
          hideLabel
          {...OutlinePlotCommandBounds.notes}
          placeholder="Anything else. Only you see this."
          value={gm.notes}
          save={(notes) => table.send({ type: "outline_plot", notes })}
        />
        <SavedText
          id="genre"
          label="Genre"
          oneLine
          {...OutlinePlotCommandBounds.genre}
          value={gm.genre}
          save={(genre) => table.send({ type: "outline_plot", genre })}
        />
      </Panel>
    </div>
  );
}

function Acts() {
  const { table, gm } = useGm();
  const { value: title, set: setTitle, send } = useAddForm("draft:desk:act", "");
  const add = () => send({ type: "write_act", title });
  return (
    <Panel title="Acts">
      <div class="grid">
        {gm.acts.map((act, index) => (
          <OneAct key={act.id} act={act} number={index + 1} />
        ))}
      </div>
      {table.can("write_act") && (
        <Form submit={add} class="row">
          <TextField
            class="grow"
            label="A new act's title"
            hideLabel
            placeholder={`A title for act ${gm.acts.length + 1}`}
            {...WriteActCommandBounds.title}
            value={title}
            onValue={setTitle}
          />
          <Button type="submit" icon={Plus} disabled={!title.trim()}>
            Add the act
          </Button>
        </Form>
      )}
    </Panel>
  );
}

function OneAct({ act, number }: { act: Act; number: number }) {
  const { table, desk, gm } = useGm();
  const [, open] = useOpenCard();
  const write = (part: { title: string } | { notes: string }) =>
    table.send({ type: "write_act", act: act.id, ...part });
  return (
    <div class="stack tight desk-inset">
      <div class="row desk-fields">
        <div class="grow">
          <SavedText
            id={`act:${act.id}`}
            label={`Act ${number}`}
            oneLine
            {...WriteActCommandBounds.title}
            value={act.title}
            save={(title) => write({ title: title.trim() || act.title })}
          />
        </div>
        <Delete
          iconOnly
          label={`Drop act ${number}`}
          question={`Drop “${act.title}” and its notes? Its cards stay.`}
          run={() => table.send({ type: "drop_act", act: act.id })}
        />
      </div>
      <SavedText
        id={`act-notes:${act.id}`}
        label={`Notes on act ${number}`}
        hideLabel
        {...WriteActCommandBounds.notes}
        rows={3}
        placeholder="Notes"
        value={act.notes ?? ""}
        save={(notes) => write({ notes })}
      />
      <div class="row tight desk-several">
        {gm.cards
          .filter(({ text }) => text.act === act.id)
          .map(({ id, text }) => (
            <Chip key={id} onClick={() => open({ card: id })}>
              {numberOf(desk, id)}. {text.title}
            </Chip>
          ))}
      </div>
    </div>
  );
}
