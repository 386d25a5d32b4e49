/** Everything around a game's own screen. */

import { BookOpen, Menu as MenuIcon } from "lucide-preact";
import { Fragment } from "preact";
import type { GameClient } from "../../contract";
import { useAwake } from "../../device/awake";
import { useMedia } from "../../device/media";
import { device, useStore } from "../../device/store";
import { SeatRequestBanner, useSeatRequests } from "../../joining/requests";
import { TvCodeStrip } from "../../joining/TableCode";
import { openDialogs } from "../../lib/dialogs";
import { Boundary } from "../../parts/Boundary";
import { IconButton } from "../../parts/buttons";
import { DialogNotice } from "../../parts/Dialog";
import { HomeLink, Stage } from "../../parts/Page";
import { openRules } from "../../parts/RuleLink";
import { useFollowTheTurn } from "../../session/following";
import { shownPanel, showPanel } from "../../session/panel";
import { useSession } from "../../session/session";
import { Fallback } from "../Fallback";
import { useAttention } from "./attention";
import { ConnectionBanner, StandInBanner } from "./banners";
import { RealDice } from "./dice/RealDice";
import { Announcer, Latest } from "./log/Latest";
import { LogColumn, LogSheet } from "./log/Log";
import { useOccasionGuard } from "./occasions";
import { ChroniclePanel, LastTime } from "./panels/Chronicle";
import { InvitePanel } from "./panels/Invite";
import { MenuPanel } from "./panels/Menu";
import { SeatsPanel } from "./panels/Seats";
import { SeatStrip } from "./SeatStrip";
import { UndoButton, UndoRequest } from "./Undo";
import { WaitingLine, WaitingPanel } from "./Waiting";

const PANELS = {
  invite: InvitePanel,
  seats: SeatsPanel,
  log: LogSheet,
  chronicle: ChroniclePanel,
  menu: MenuPanel,
  waiting: WaitingPanel,
};

export function Frame({ client: { Screen, secretless } }: { client: GameClient }) {
  const { table, snapshot } = useSession();
  const requests = useSeatRequests();
  const prompt = requests.length > 0 && <SeatRequestBanner requests={requests} />;
  const panel = shownPanel(table.id);
  const [folded, setFolded] = useStore(device, "log-folded", false);
  const wide = useMedia("(min-width: 64rem)");
  const OpenPanel = panel && PANELS[panel];
  useAttention(requests.length > 0);
  useAwake(table.spectator);
  useFollowTheTurn();
  useOccasionGuard();
  return (
    <DialogNotice.Provider value={prompt}>
      <div class="frame" data-revision={table.revision} data-seat={table.me}>
        <header class="frame-head">
          <div class="lid">
            <HomeLink />
            <h1>{table.title}</h1>
            {!table.spectator && <UndoButton />}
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
        <Stage key={secretless ? "" : table.me}>
          <Boundary retryOn={table.revision} fallback={<Fallback table={table} />}>
            <Screen table={table} />
          </Boundary>
        </Stage>
        {wide && !folded ? (
          <LogColumn onFold={() => setFolded(true)} />
        ) : (
          <Latest key={table.me} onOpen={() => (wide ? setFolded(false) : table.open("log"))} />
        )}
        {/* Each may hold what only one seat knows, so the next seat gets its own. */}
        <Fragment key={`for ${table.me}`}>
          {OpenPanel && <OpenPanel onClose={() => showPanel(table.id, undefined)} />}
          <LastTime />
          <Announcer />
        </Fragment>
      </div>
    </DialogNotice.Provider>
  );
}
