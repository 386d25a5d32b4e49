/** The dialog in which notes are written, beside a preview of how they are read. */

import { Eraser, FolderOpen, Images, Lightbulb, Undo2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useCaret } from "../../../device/caret";
import { pickFile } from "../../../device/files";
import { useMedia } from "../../../device/media";
import { toast } from "../../../lib/toasts";
import { capital, counted, cx } from "../../../lib/words";
import { messageOf } from "../../../net/api";
import { Button, Chip } from "../../../parts/buttons";
import { Dialog } from "../../../parts/Dialog";
import { Empty, Spinner, Tabs } from "../../../parts/panels";
import { useHandedFile } from "../../../pictures/field/surroundings";
import { loadExample } from "../../games";
import { useDroppedFiles } from "./drops";
import { Marks } from "./Marks";
import type { Pictures } from "./pictures";
import { lineAt, type Row, rowsOf, spanOf } from "./rows";
import { selectInView } from "./select";
import type { Reading } from "./useReading";
import "./editor.css";

type Props = {
  title: string;
  text: string;
  onText: (text: string) => void;
  pictures: Pictures;
  reading: Reading;
  /** Takes the place of emptying the box. Null while there is nothing to revert. */
  onRevert?: (() => void) | null;
  /** What an empty box offers. */
  examples: { game: string; label: string }[];
  /** Files that were dropped before the dialog opened. */
  dropped?: File[];
  /** Goes above the box. */
  notice?: ComponentChildren;
  /** Goes above the marks. */
  changes?: ComponentChildren;
  /** Goes under the summary, where it is always in sight. */
  status?: ComponentChildren;
  actions: ComponentChildren;
  onClose: () => void;
};

function Summary({ reading: { check, error }, hasText }: { reading: Reading; hasText: boolean }) {
  if (!hasText) return null;
  if (error) return <b class="field-error">{error}</b>;
  if (check === null) return <b>Which game are these notes for?</b>;
  if (!check) return <Spinner label="Reading…" />;
  return <b>{capital(check.summary)}</b>;
}

export function Editor({ text, onText, pictures, reading, onRevert, ...props }: Props) {
  const box = useRef<HTMLTextAreaElement>(null);
  const sideBySide = useMedia("(min-width: 48rem)");
  const [side, setSide] = useState<"notes" | "preview">("notes");
  const [line, setLine] = useState(1);
  const [picked, setPicked] = useState<[start: number, end: number]>();
  const [opening, setOpening] = useState(false);
  const { last, check } = reading;
  const rows = useMemo(() => (last ? rowsOf(last.text, last.check.marks) : []), [last?.check]);
  const doubts = check?.marks.filter((mark) => mark.kind === "doubt").length;
  const hasText = !!text.trim();
  const showsPreview = sideBySide || side === "preview";
  useCaret(box);
  useLayoutEffect(() => {
    if (picked && box.current) selectInView(box.current, ...picked);
  }, [picked]);

  function replaceText(next: string) {
    const before = box.current?.value ?? "";
    onText(next);
    setLine(1);
    if (before.trim() && before !== next)
      toast(next ? "The box has new text." : "The box is empty.", undefined, {
        label: "Put the old text back",
        run: () => onText(before),
      });
  }

  async function openFiles(files: File[]) {
    setOpening(true);
    try {
      const found = await pictures.take(files);
      if (found === undefined) return;
      if (!found.trim()) throw new Error("That file is empty.");
      replaceText(found);
      setSide("preview");
    } catch (error) {
      toast(messageOf(error), "bad");
    } finally {
      setOpening(false);
    }
  }
  useDroppedFiles(openFiles);
  useHandedFile(props.dropped?.[0], () => openFiles(props.dropped ?? []));

  async function chooseFile() {
    const file = await pickFile();
    if (file) await openFiles([file]);
  }

  function showExample(game: string) {
    loadExample(game).then(replaceText, () => toast("The example could not be loaded.", "bad"));
  }

  function goTo(row: Row) {
    setSide("notes");
    setLine(row.line);
    setPicked(spanOf(text, row));
  }

  function followCaret({ currentTarget }: { currentTarget: HTMLTextAreaElement }) {
    setLine(lineAt(currentTarget.value, currentTarget.selectionStart));
  }

  const footer = (
    <>
      <div class="notes-summary" role="status">
        <Summary reading={reading} hasText={hasText} />
        {props.status}
      </div>
      {props.actions}
    </>
  );
  return (
    <Dialog title={props.title} class="notes-editor" footer={footer} onClose={props.onClose}>
      {!sideBySide && (
        <Tabs
          label="The notes or their preview"
          tabs={[
            { id: "notes", label: "Notes" },
            { id: "preview", label: "Preview", badge: doubts && `${doubts} doubtful` },
          ]}
          value={side}
          onChange={setSide}
        />
      )}
      {props.notice}
      <div class="notes-sides">
        <div class="notes-side" hidden={!sideBySide && side !== "notes"}>
          <div class="row tight">
            <Button size="small" icon={FolderOpen} disabled={opening} onClick={chooseFile}>
              Choose a file
            </Button>
            {opening && <Spinner label="Opening…" />}
            {hasText && onRevert === undefined && (
              <Button size="small" kind="quiet" icon={Eraser} onClick={() => replaceText("")}>
                Clear
              </Button>
            )}
            {onRevert && (
              <Button size="small" kind="quiet" icon={Undo2} onClick={onRevert}>
                Discard my edit
              </Button>
            )}
            {!hasText &&
              props.examples.map(({ game, label }) => (
                <Button key={game} size="small" icon={Lightbulb} onClick={() => showExample(game)}>
                  {label}
                </Button>
              ))}
            {pictures.names.length > 0 && (
              <Chip icon={Images} title={pictures.names.join(", ")} onRemove={pictures.forget}>
                {counted(pictures.names.length, "picture")}
              </Chip>
            )}
          </div>
          <textarea
            ref={box}
            aria-label="Your notes"
            data-field="Your notes"
            placeholder="Paste or write your notes here, or drop a .md, .txt or .zip file."
            autofocus={!hasText}
            spellcheck={false}
            value={text}
            onInput={({ currentTarget }) => onText(currentTarget.value)}
            onKeyUp={followCaret}
            onClick={followCaret}
          />
        </div>
        <section class="notes-side" aria-label="Preview" hidden={!showsPreview}>
          {last ? (
            <div class={cx("notes-read", !check && "is-stale")} inert={!check}>
              {props.changes}
              <Marks
                rows={rows}
                line={line}
                inSight={showsPreview}
                onLine={setLine}
                onPick={goTo}
              />
            </div>
          ) : (
            <Empty title="Each line is marked here with how it is read">
              <p>
                Nothing is dropped: what is not understood becomes your private note. Lines that the
                players will see are marked Public, and a line that starts with &gt; is read aloud.
              </p>
            </Empty>
          )}
        </section>
      </div>
    </Dialog>
  );
}
