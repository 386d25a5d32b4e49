import { Globe } from "lucide-preact";
import { acceptTunnelAddress, server, tunnelTrouble } from "../../net/server";
import { Banner } from "../../parts/Banner";
import { Button } from "../../parts/buttons";
import { useSession } from "../../session/session";

/** Those behind a tunnel that ends cannot be told its next address, so someone must send it. */
export function TunnelBanner() {
  const { table, connection } = useSession();
  const trouble = tunnelTrouble();
  if (!trouble || table.spectator || !(connection.hostSeat || server.value?.is_owner)) return null;
  if (trouble === "down") {
    const text = (
      <>
        <b>The public address has stopped working.</b> Getting a new one…
      </>
    );
    return <Banner icon={Globe} tone="bad" text={text} />;
  }
  const text = (
    <>
      <b>The public address has changed.</b> Friends need the new link.
    </>
  );
  const invite = () => {
    acceptTunnelAddress();
    table.open("invite");
  };
  return (
    <Banner icon={Globe} tone="warn" text={text}>
      <Button size="small" onClick={invite}>
        Show it
      </Button>
    </Banner>
  );
}
