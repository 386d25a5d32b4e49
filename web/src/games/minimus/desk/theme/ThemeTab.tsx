import { Button, Choices, Empty, Markdown, Panel, TextField, Unsaved } from "@shell";
import { Drama } from "lucide-preact";
import { SetThemeCommandBounds } from "../../constants.gen";
import { useDesk } from "../../table";
import { useEdits } from "../forms/edits";
import { Audience, Form } from "../forms/fields";
import { Auction } from "./Auction";
import { Survey } from "./Survey";
import "./theme.css";

export default function ThemeTab() {
  const { table, desk } = useDesk();
  const { step, premise, survey, elements } = desk.choosing;
  const parts = [
    (step === "auction" || elements.length > 0) && <Auction key="auction" />,
    (step === "survey" || survey.length > 0) && <Survey key="survey" />,
  ];
  return (
    <div class="stack">
      {desk.theme && (
        <div class="desk-poster">
          <h2>{desk.theme}</h2>
          <Markdown text={premise} />
        </div>
      )}
      {desk.gm && (
        <Panel title="What is this story about?" icon={Drama} rule="theme">
          <Choices<typeof step>
            label="Ask the table, or skip both and write the theme yourself"
            value={step}
            onChange={(next) => table.send({ type: "open_theme_step", step: next })}
            options={[
              { value: "survey", label: "Two-films survey" },
              { value: "auction", label: "Token auction" },
              { value: "closed", label: "Neither" },
            ]}
          />
        </Panel>
      )}
      {!desk.gm && !desk.theme && !parts.some(Boolean) && (
        <Empty icon={Drama} title="No theme yet">
          The GM will name one, or ask for your ideas here.
        </Empty>
      )}
      {step === "survey" ? parts.reverse() : parts}
      {desk.gm && <Statement />}
    </div>
  );
}

function Statement() {
  const { desk } = useDesk();
  const { shown, edits, unsaved, set, discard, send } = useEdits("desk:theme", {
    statement: desk.theme,
    premise: desk.choosing.premise,
  });
  const submit = () => send({ type: "set_theme", ...edits });
  return (
    <Panel>
      <Form submit={submit}>
        <TextField
          label="The theme, in one line"
          placeholder="Lighthouse keepers against the thing in the fog"
          {...SetThemeCommandBounds.statement}
          value={shown.statement}
          onValue={(statement) => set({ statement })}
        />
        <TextField
          label="What everyone knows as the story opens (optional)"
          multiline
          {...SetThemeCommandBounds.premise}
          value={shown.premise}
          onValue={(premise) => set({ premise })}
        />
        <div class="row">
          <Audience />
          {unsaved && (
            <>
              <Unsaved />
              <Button kind="quiet" onClick={discard}>
                Discard
              </Button>
            </>
          )}
          <Button kind="primary" type="submit">
            Tell the table
          </Button>
        </div>
      </Form>
    </Panel>
  );
}
