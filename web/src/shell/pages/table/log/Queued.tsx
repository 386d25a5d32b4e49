/** Chat and rolls that have left the box, and have not reached the server. */

import { Clock } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { listed } from "../../../lib/words";
import { isChat } from "../../../net/outbox";
import { useDiscreet } from "../../../session/following";
import { useSession } from "../../../session/session";
import type { RollCommand, SayCommand } from "../../../types.gen";

/** A line that is answered sooner than this never shows as waiting. */
const PROMPT_MS = 400;

/** The words of each waiting line of the seat on screen, oldest first. */
export function useQueuedChat(): string[] {
  const { connection, table } = useSession();
  const discreet = useDiscreet();
  const queued = connection.outbox.queue.value.filter(
    (each) => isChat(each) && (each.order.as ?? each.seat) === connection.shownSeat,
  );
  const any = queued.length > 0;
  const [late, setLate] = useState(false);
  useEffect(() => {
    if (!any) return setLate(false);
    const timer = setTimeout(() => setLate(true), PROMPT_MS);
    return () => clearTimeout(timer);
  }, [any]);
  if (!late) return [];
  return queued.map(({ order, draft }) => {
    const command = order.command as SayCommand | RollCommand;
    if ((command.secret || command.to) && discreet) return "A secret";
    const to = command.to ? `To ${listed(command.to.map(table.seatName))}: ` : "";
    if (command.type === "say") return to + command.text;
    // A roll from the dice tray was never typed.
    return to + String(draft?.value ?? `/r ${command.expression}`);
  });
}

export function Queued() {
  const lines = useQueuedChat();
  if (!lines.length) return null;
  return (
    <div class="chat-queued" role="status">
      <small class="form-mark">
        <Clock aria-hidden="true" />
        Waiting to be sent
      </small>
      {lines.map((text, index) => (
        <p key={index}>{text}</p>
      ))}
    </div>
  );
}
