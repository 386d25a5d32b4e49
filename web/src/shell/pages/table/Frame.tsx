/** Everything around a game's own screen. */

import { BookOpen, Menu as MenuIcon, MessageSquareText } from "lucide-preact";
import { Fragment } from "preact";
import type { GameClient } from "../../contract";
import { useAwake } from "../../device/awake";
import { useMedia } from "../../device/media";
import { device, useStore } from "../../device/store";
import { openDialogs } from "../../lib/dialogs";
import { cx } from "../../lib/words";
import { Boundary } from "../../parts/Boundary";
import { IconButton } from "../../parts/buttons";
import { DialogNotice } from "../../parts/Dialog";
import { lazyPanel, useFetchAhead } from "../../parts/lazy";
import { HomeLink, Stage } from "../../parts/Page";
import { openRules } from "../../parts/RuleLink";
import { useFollowTheTurn } from "../../session/following";
import { shownPanel, showPanel } from "../../session/panel";
import { useSession } from "../../session/session";
import { EditPanel, PastePanel } from "../adventures/parts";
import { Fallback } from "../Fallback";
import { loadRules } from "../games";
import { SeatRequestBanner, useSeatRequests } from "../joining/requests";
import { TvCodeStrip } from "../joining/TableCode";
import { TableHelp } from "../reference/Help";
import { useStirred } from "../tv/useStirred";
import { useAttention } from "./attention";
import { ConnectionBanner, StandInBanner } from "./banners";
import { RealDice } from "./dice/RealDice";
import { Arrivals } from "./journal/Arrivals";
import { Announcer, Latest } from "./log/Latest";
import { LogColumn, LogSheet } from "./log/Log";
import { useOccasionGuard } from "./occasions";
import { SeatStrip } from "./SeatStrip";
import { UndoButton, UndoRequest } from "./Undo";
import { WaitingLine, WaitingPanel } from "./Waiting";

const PANELS = {
  invite: lazyPanel(import.meta.glob("./panels/Invite.tsx")),
  seats: lazyPanel(import.meta.glob("./panels/Seats.tsx")),
  log: LogSheet,
  chronicle: lazyPanel(import.meta.glob("./journal/Journal.tsx")),
  menu: lazyPanel(import.meta.glob("./panels/Menu.tsx")),
  waiting: WaitingPanel,
  paste: PastePanel,
  edit: EditPanel,
};

/** The log as a column where there is room, and otherwise its latest line. */
function LogPlace() {
  const { table } = useSession();
  const fits = useMedia("(min-width: 64rem)");
  // On a tablet a column takes nearly a third, so there it starts folded.
  const isRoomy = useMedia("(min-width: 75rem) and (pointer: fine)");
  const [folded, setFolded] = useStore(device, "log-folded", !isRoomy);
  if (fits && !folded) return <LogColumn onFold={() => setFolded(true)} />;
  return <Latest key={table.me} onOpen={() => (fits ? setFolded(false) : table.open("log"))} />;
}

export function Frame({ client }: { client: GameClient }) {
  const { Screen, secretless } = client;
  const { table, snapshot } = useSession();
  const requests = useSeatRequests();
  const prompt = requests.length > 0 && <SeatRequestBanner requests={requests} />;
  const panel = shownPanel(table.id);
  // Someone who watches on a phone keeps the frame that a player has.
  const isTv = useMedia("(min-width: 48rem) and (min-height: 30.01rem)") && table.spectator;
  const stirred = useStirred(isTv);
  const OpenPanel = panel && PANELS[panel];
  useAttention(requests.length > 0);
  useAwake(table.spectator);
  useFollowTheTurn();
  useOccasionGuard();
  useFetchAhead(table.online, () => loadRules(table.game));
  return (
    <DialogNotice.Provider value={prompt}>
      <div
        class={cx("frame", isTv && "is-tv", stirred && "is-stirred")}
        data-revision={table.revision}
        data-seat={table.me}
      >
        <header class="frame-head">
          <div class="lid">
            <HomeLink />
            <h1>{table.title}</h1>
            {!table.spectator && <UndoButton />}
            {isTv && (
              <IconButton
                icon={MessageSquareText}
                label="Log and chat"
                aria-haspopup="dialog"
                onClick={() => table.open("log")}
              />
            )}
            <IconButton
              icon={BookOpen}
              label="Rules"
              aria-haspopup="dialog"
              onClick={() => openRules()}
            />
            <IconButton
              icon={MenuIcon}
              label="Table menu"
              aria-haspopup="dialog"
              onClick={() => table.open("menu")}
            />
          </div>
          <div class="status">
            <WaitingLine />
            <SeatStrip />
          </div>
          <ConnectionBanner />
          <StandInBanner />
          {prompt && !openDialogs.value.length && prompt}
          {table.spectator && snapshot.table.tv_code && <TvCodeStrip />}
          <UndoRequest />
          <RealDice />
        </header>
        <TableHelp client={client} />
        <Stage key={secretless ? "" : table.me}>
          <Boundary retryOn={table.revision} fallback={<Fallback table={table} />}>
            <Screen table={table} />
          </Boundary>
        </Stage>
        {!isTv && <LogPlace />}
        {/* Each may hold what only one seat knows, so the next seat gets its own. */}
        <Fragment key={`for ${table.me}`}>
          {OpenPanel && <OpenPanel onClose={() => showPanel(table.id, undefined)} />}
          <Arrivals isTv={isTv} />
          <Announcer />
        </Fragment>
      </div>
    </DialogNotice.Provider>
  );
}
