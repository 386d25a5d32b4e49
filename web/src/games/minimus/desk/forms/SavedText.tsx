import { Button, cx, IconButton, Markdown, Notice, TextField, Unsaved, useStored } from "@shell";
import { Pencil } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useDesk } from "../../table";

type Props = {
  id: string;
  label: string;
  value: string;
  save: (text: string) => Promise<boolean>;
  /** Hears when a draft is begun, and when it is saved or thrown away. */
  onDraft?: (exists: boolean) => void;
  maxLength: number;
  oneLine?: boolean;
  rows?: number;
  hint?: string;
  placeholder?: string;
  hideLabel?: boolean;
};

export const useTextDraft = (id: string) =>
  useStored<string | undefined>(`draft:desk:${id}`, undefined);

/** Saves itself when the caret leaves. A draft left from earlier waits to be saved or discarded. */
export function SavedText({ id, value, save, onDraft, oneLine, rows = 2, ...rest }: Props) {
  const { table } = useDesk();
  const [draft, setDraft] = useTextDraft(id);
  const [typing, setTyping] = useState(false);
  const [sending, setSending] = useState<string>();
  const [editing, setEditing] = useState(false);
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (editing) holder.current?.querySelector("textarea")?.focus();
  }, [editing]);
  const text = draft ?? value;
  const inProgress = typing || sending !== undefined;
  const unsaved = text !== value || sending !== undefined;
  // Offline, a draft from earlier is likely in the queue, where Discard cannot reach it.
  const isLeftOver = unsaved && !inProgress && table.online;
  const discard = () => {
    setDraft(undefined);
    onDraft?.(false);
  };
  useEffect(() => {
    if (draft === value && !inProgress) discard();
  }, [draft, value, inProgress]);

  const saveDraft = async () => {
    setTyping(false);
    if (text === (sending ?? value)) return;
    setSending(text);
    // They may have typed on while it was being saved.
    const unlessChanged = (now?: string) => (now === text ? undefined : now);
    if (await save(text)) {
      setDraft(unlessChanged);
      onDraft?.(false);
    }
    setSending(unlessChanged);
  };
  const onType = (typed: string) => {
    setTyping(true);
    setDraft(typed);
    onDraft?.(true);
  };
  return (
    <div ref={holder} class={cx("desk-saved stack tight", unsaved && "is-unsaved")}>
      <TextField
        {...rest}
        multiline={!oneLine}
        rows={rows}
        value={text}
        onValue={onType}
        onFocus={() => setEditing(true)}
        onBlur={() => {
          setEditing(false);
          if (typing) void saveDraft();
        }}
      />
      {!oneLine && !editing && !unsaved && (
        <div class="desk-read">
          <span class="field-label">{rest.label}</span>
          <IconButton
            icon={Pencil}
            size="small"
            label="Edit this text"
            onClick={() => setEditing(true)}
          />
          <Markdown text={value} />
        </div>
      )}
      {unsaved && !isLeftOver && <Unsaved />}
      {isLeftOver && (
        <UnsavedNotice save={saveDraft} discard={discard}>
          Not saved.
        </UnsavedNotice>
      )}
    </div>
  );
}

type UnsavedProps = { save?: () => unknown; discard: () => void; children: ComponentChildren };

export function UnsavedNotice({ save, discard, children }: UnsavedProps) {
  return (
    <Notice tone="warn">
      <div class="row tight">
        <span class="desk-phrase">{children}</span>
        {save && (
          <Button size="small" onClick={save}>
            Save
          </Button>
        )}
        <Button size="small" kind="quiet" onClick={discard}>
          Discard
        </Button>
      </div>
    </Notice>
  );
}
