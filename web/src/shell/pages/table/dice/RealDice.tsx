/** Opens the pad for dice that this device is asked to roll, or offers it in a banner. */

import { Dices } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { isTyping } from "../../../device/caret";
import { Banner } from "../../../parts/Banner";
import { Button } from "../../../parts/buttons";
import { useSession } from "../../../session/session";
import { DicePad } from "./DicePad";
import { answerablePrompts, requestText } from "./prompts";

const OWN_DOING_MS = 3000;

export function RealDice() {
  const session = useSession();
  const { connection, table } = session;
  const all = answerablePrompts(session);
  // Others may be looking at a shared device, so a secret roll comes up only for its own seat.
  const own = all.filter(
    ({ prompt }) => prompt.seat === table.me || (connection.hasSeat(prompt.seat) && !prompt.secret),
  );
  // The pad opens by itself for this device's own dice, unless that would interrupt typing.
  const opensByItself = useMemo(
    () => !isTyping() || Date.now() - connection.lastSent < OWN_DOING_MS,
    [own[0]?.prompt.step],
  );
  const open = all.find(
    (each) => connection.pads.value[each.prompt.step] ?? (each === own[0] && opensByItself),
  );
  if (open)
    return (
      <DicePad
        key={open.prompt.step}
        {...open}
        onClose={() => connection.showPad(open.prompt.step, false)}
      />
    );
  return (
    <>
      {own.map(({ prompt }) => (
        <Banner
          key={prompt.step}
          icon={Dices}
          tone="warn"
          text={requestText(table, prompt) + (prompt.secret ? "" : `: ${prompt.what}`)}
        >
          <Button size="small" onClick={() => connection.showPad(prompt.step, true)}>
            Enter the dice
          </Button>
        </Banner>
      ))}
    </>
  );
}
