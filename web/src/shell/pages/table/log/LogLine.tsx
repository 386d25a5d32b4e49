/** One line of the log: its words, its dice, each modifier by name, and its rule. */

import { EyeOff, Pencil } from "lucide-preact";
import { useContext } from "preact/hooks";
import { cx, listed } from "../../../lib/words";
import { Boundary } from "../../../parts/Boundary";
import { lazyPart } from "../../../parts/lazy";
import { Dice } from "../../../parts/pieces/Die";
import { Modifiers } from "../../../parts/pieces/odds";
import { Avatar } from "../../../parts/pieces/tokens";
import { RuleLink } from "../../../parts/RuleLink";
import { Markdown } from "../../../parts/text/Markdown";
import { ClientContext, TableContext } from "../../../session/context";
import type { LogEntry, SeatView } from "../../../types.gen";
import { holdsSecret, isMarkdown, isUndoOrRedo } from "./lines";

type Props = { line: LogEntry; rolling?: boolean; class?: string };

function Rolls({ line, rolling }: Props) {
  if (!line.rolls?.length) return null;
  return (
    <div class="line-rolls">
      {line.rolls.map((roll, index) => (
        <span key={index} class="line-roll">
          <Dice roll={roll} rolling={rolling} />
          {!(line.rolls?.length === 1 && line.text.startsWith(roll.what)) && (
            <small>{roll.what}</small>
          )}
        </span>
      ))}
    </div>
  );
}

const ChatRoll = lazyPart<Props>(
  import.meta.glob("../../../../dice/RollData.tsx"),
  ({ line, failed }) => (failed ? <p>{line.text}</p> : null),
);

function Speech({ speaker, text }: { speaker: SeatView; text: string }) {
  return (
    <>
      <Avatar name={speaker.name} id={speaker.id} size="small" />
      <div class="line-text">
        <b>{speaker.name}</b> <Markdown text={text} />
      </div>
    </>
  );
}

function Words({ line, author }: { line: LogEntry; author?: SeatView }) {
  if (author && line.kind === "roll") return <>{author.name} rolls</>;
  return isMarkdown(line) ? <Markdown text={line.text} /> : line.text;
}

export function LogLine({ line, rolling, class: name }: Props) {
  const LineData = useContext(ClientContext)?.LineData;
  const table = useContext(TableContext);
  const author = table?.seats.find((seat) => seat.id === line.seat);
  const speaker = line.kind === "say" && author;
  const typed = line.rolls?.some((roll) => roll.typed);
  // A whole evening of Tab stops would wall the keyboard in.
  const recent = line.revision >= (table?.lines.at(-3)?.revision ?? 0);
  const stoodIn = line.by && (table?.seats.find((seat) => seat.id === line.by)?.name ?? line.by);
  const nameOf = (seat: string) => (seat === table?.me ? "you" : (table?.seatName(seat) ?? ""));
  const whisperedTo = line.kind !== "show" && listed(line.to?.map(nameOf) ?? []);
  return (
    <div
      class={cx(
        "line",
        speaker && "is-chat",
        (line.kind === "table" || isUndoOrRedo(line)) && "is-aside",
        line.story && `is-${line.story}`,
        (line.rolls?.length || line.kind === "roll") && "is-result",
        holdsSecret(line) && "is-secret",
        line.struck && "is-struck",
        name,
      )}
      title={new Date(line.at * 1000).toLocaleString()}
    >
      {speaker ? (
        <Speech speaker={speaker} text={String(line.data)} />
      ) : (
        <div class="line-text">
          <Words line={line} author={author} />
          {line.struck && <small class="line-undone">undone</small>}
          {line.rule && <RuleLink rule={line.rule} tabIndex={recent ? 0 : -1} />}
        </div>
      )}
      <Boundary quiet>
        {line.kind === "roll" ? (
          <ChatRoll line={line} rolling={rolling} />
        ) : (
          <Rolls line={line} rolling={rolling} />
        )}
        <Modifiers modifiers={line.modifiers ?? []} />
        {LineData && <LineData line={line} />}
      </Boundary>
      {(line.secret || typed || stoodIn) && (
        <p class="line-marks">
          {line.secret && (
            <span>
              <EyeOff aria-hidden="true" /> {whisperedTo ? `whispered to ${whisperedTo}` : "secret"}
            </span>
          )}
          {typed && (
            <span>
              <Pencil aria-hidden="true" /> real dice
            </span>
          )}
          {stoodIn && <span>played by {stoodIn}</span>}
        </p>
      )}
    </div>
  );
}
