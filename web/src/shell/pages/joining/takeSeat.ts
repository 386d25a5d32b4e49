import { chooseSeat, rememberSeat } from "../../device/tables";
import { navigate, tableHref } from "../../lib/routes";
import { showPanel } from "../../session/panel";
import type { SeatToken } from "../../types.gen";
import { dropRequest } from "./request";

/** Keeps a seat on this device and goes to it. Any secret leaves the address bar. */
export function takeSeat(table: string, seated: SeatToken): void {
  rememberSeat(table, seated);
  chooseSeat(table, seated.seat);
  // This tab may have had a panel open when it lost an earlier seat.
  showPanel(table, undefined);
  navigate(tableHref(table), { replace: true });
  dropRequest(table);
}
