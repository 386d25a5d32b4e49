/** Typing a short code. */

import { MonitorPlay } from "lucide-preact";
import { useState } from "preact/hooks";
import { TypedCodeBounds } from "../../constants.gen";
import { navigate, tableHref } from "../../lib/routes";
import { api, messageOf } from "../../net/api";
import { Button } from "../../parts/buttons";
import { TextField } from "../../parts/forms/fields";
import type { CodePreview } from "../../types.gen";
import { useRemote } from "./remote";
import "./joining.css";

type Props = { label: string; action: string; onCode: (code: string) => Promise<unknown> };

export function CodeForm({ label, action, onCode }: Props) {
  const [code, setCode] = useState("");
  const [problem, setProblem] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);
  async function onSubmit(event: Event) {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    try {
      await onCode(code);
      setCode("");
      setProblem(null);
    } catch (error) {
      setProblem(messageOf(error));
    }
    setBusy(false);
  }
  return (
    <form class="inline-form is-labelled code-form" onSubmit={onSubmit}>
      <TextField
        label={label}
        value={code}
        onValue={setCode}
        error={problem}
        autocapitalize="characters"
        autoCorrect="off" // In lower case it sets a boolean property, to which "off" is true.
        spellcheck={false}
        {...TypedCodeBounds.code}
      />
      <Button type="submit" kind={code ? "primary" : "plain"}>
        {action}
      </Button>
    </form>
  );
}

async function goToTable(typed: string): Promise<void> {
  const { table, code } = await api<CodePreview>("codes", { body: { code: typed } });
  navigate(tableHref(table, "code", code));
}

export function CodeField() {
  return <CodeForm label="Table code" action="Go" onCode={goToTable} />;
}

/** The home page's way in, for a player and for a TV. */
export function CodeBox() {
  useRemote();
  return (
    <div class="code-box">
      <CodeField />
      <a class="button" href="#/tv" data-remote>
        <MonitorPlay aria-hidden="true" /> Use this screen as a TV
      </a>
    </div>
  );
}
