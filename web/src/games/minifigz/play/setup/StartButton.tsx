import { OfferButton } from "@shell";
import { Swords } from "lucide-preact";
import { useBattle } from "../../table";

export function StartButton() {
  const table = useBattle();
  const start = table.offer("start");
  if (!start) return <p class="muted">{table.view.cannot_start || "Ready to start."}</p>;
  return <OfferButton offer={start} kind="primary" icon={Swords} wide />;
}
