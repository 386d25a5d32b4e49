import { Notice, navigate, pageHref, Spinner, toast, useAsync } from "@shell";
import { useEffect } from "preact/hooks";
import { askTool } from "../../shared/tools";
import { useSavedArmies } from "../builder/saved";

/** Where an army's link leads. It saves a copy, and opens that in the builder. */
export default function Arrival({ rest = "" }: { rest?: string }) {
  const { keep } = useSavedArmies();
  const { data, error } = useAsync(
    (signal) => askTool("unpack_army", { code: rest }, signal),
    [rest],
  );
  useEffect(() => {
    if (!data) return;
    navigate(pageHref("minifigz", "builder", keep(data.army)), { replace: true });
    toast(`Saved “${data.army.name}” on this device.`, "good");
  }, [data]);
  if (!error) return <Spinner />;
  return (
    <Notice tone="bad">
      {error} <a href={pageHref("minifigz", "builder")}>Open the army builder</a>
    </Notice>
  );
}
