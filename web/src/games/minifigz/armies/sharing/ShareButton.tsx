import {
  Button,
  Dialog,
  isLoopback,
  LinkCard,
  linkBase,
  listed,
  Notice,
  pageHref,
  Spinner,
  useAsync,
} from "@shell";
import { QrCode } from "lucide-preact";
import { useState } from "preact/hooks";
import { askTool } from "../../shared/tools";
import type { Army } from "../../types.gen";

function ArmyLink({ army }: { army: Army }) {
  const { data, error } = useAsync((signal) => askTool("pack_army", { army }, signal), []);
  if (!data) return error ? <Notice tone="bad">{error}</Notice> : <Spinner />;
  return (
    <div class="stack fb-share">
      <LinkCard label="The army's link" hash={pageHref("minifigz", "army", data.code)} />
      <p class="muted">Whoever opens it gets a copy of the army as it is now.</p>
      {data.photos_left.length > 0 && (
        <Notice tone="warn">
          Photos do not fit in a link, so {listed(data.photos_left)} will arrive as drawn.
        </Notice>
      )}
      {linkBase.value && isLoopback(linkBase.value) && (
        <Notice tone="warn">
          Only this computer can open the link, until Game Night is opened to your Wi-Fi.
        </Notice>
      )}
    </div>
  );
}

export function ShareButton({ army }: { army: Army | null }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={QrCode} disabled={!army} onClick={() => setOpen(true)}>
        Share
      </Button>
      {open && army && (
        <Dialog title={`Share ${army.name}`} onClose={() => setOpen(false)}>
          <ArmyLink army={army} />
        </Dialog>
      )}
    </>
  );
}
