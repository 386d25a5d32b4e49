/** Who can reach this table. Everyone is told, and the server's owner chooses. */

import { Globe, Laptop, Wifi } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../net/api";
import { chooseReach, isLoopback, refreshServer, server } from "../../net/server";
import { Button } from "../../parts/buttons";
import { Choices, Select } from "../../parts/forms/fields";
import { Notice } from "../../parts/panels";
import type { ReachOptions, ReachRequest, ReachView } from "../../types.gen";
import { TypedAddress } from "./LinkCard";
import "./sharing.css";

type Scope = ReachView["scope"];

const SCOPES = [
  { scope: "computer", name: "This computer", Icon: Laptop, who: "only its own computer" },
  { scope: "wifi", name: "This Wi-Fi", Icon: Wifi, who: "devices on its Wi-Fi" },
  { scope: "anywhere", name: "Anywhere", Icon: Globe, who: "anyone with a link, anywhere" },
] as const;
const REFRESH_MS = 2000;

/** The home page has no socket to hear of a tunnel's progress, or of a program just installed. */
function useFreshServer(): void {
  useEffect(() => {
    const refresh = () => void (document.hidden || refreshServer().catch(() => {}));
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
}

/** What a change will do that its button does not say, if anything. */
function warning(from: Scope, to: Scope, wifiIsOpen: boolean) {
  if (to === "anywhere")
    return {
      text:
        "Friends get a public address from Cloudflare. All that they send and see then passes " +
        "through Cloudflare, which can read it. They still need your invite.",
      action: "Share through Cloudflare",
    };
  if (from === "anywhere") {
    const others = to === "computer" && wifiIsOpen ? ", and so is everyone on the Wi-Fi" : "";
    return {
      text: `Whoever joined by the public address is cut off${others}. Sharing again makes a new address.`,
      action: "Stop sharing",
    };
  }
  if (to === "computer")
    return { text: "Phones and TVs on the Wi-Fi are cut off.", action: "Close it to the Wi-Fi" };
}

function TunnelNews({ tunnel }: { tunnel: NonNullable<ReachView["tunnel"]> }) {
  const words = {
    starting: "Asking Cloudflare for an address…",
    checking: "The address does not answer yet. A new one can take a minute.",
    open: "The address works, for as long as Game Night runs. Next time, send the new link.",
    failed: `Trying again, which will give a new address. ${tunnel.problem}`,
  }[tunnel.state];
  if (tunnel.state === "failed") return <Notice tone="bad">{words}</Notice>;
  return <small role="status">{words}</small>;
}

function WifiNews(props: { reach: ReachView; options: ReachOptions; pick(address: string): void }) {
  const { url } = props.reach;
  const { networks } = props.options;
  if (!url) return <Notice tone="warn">This computer is on no network. Connect it to one.</Notice>;
  return (
    <>
      {networks.length > 1 && (
        <Select
          label="The network that your friends are on"
          options={networks.map(({ address, adapter }) => ({
            value: address,
            label: `${adapter} (${address})`,
          }))}
          value={new URL(url).hostname}
          onChange={props.pick}
        />
      )}
      <small>If a firewall asks, allow Game Night. This choice is remembered.</small>
    </>
  );
}

function OwnersChoice({ reach, options }: { reach: ReachView; options: ReachOptions }) {
  const [wanted, setWanted] = useState<Scope>();
  const [problem, setProblem] = useState("");
  const send = async (request: ReachRequest) => {
    await chooseReach(request).catch((error) => setProblem(messageOf(error)));
    setWanted(undefined);
  };
  const warningFor = (scope: Scope) => warning(reach.scope, scope, !!options.wifi_url);
  const pick = (scope: Scope) => {
    setProblem("");
    setWanted(scope === reach.scope ? undefined : scope);
    const asksFirst = options.why_not[scope] || warningFor(scope);
    if (scope !== reach.scope && !asksFirst) send({ scope });
  };
  const whyNot = problem || (wanted && options.why_not[wanted]);
  const question = wanted && wanted !== reach.scope && !whyNot && warningFor(wanted);
  return (
    <div class="stack reach">
      <Choices
        label="Who can reach this table"
        options={SCOPES.map(({ scope, name, Icon }) => ({
          value: scope,
          label: (
            <>
              <Icon aria-hidden="true" /> {name}
            </>
          ),
        }))}
        value={reach.scope}
        onChange={pick}
      />
      {whyNot && <Notice tone="warn">{whyNot}</Notice>}
      {question && (
        <Notice tone="warn">
          <div class="stack">
            <p>{question.text}</p>
            <div class="row tight">
              <Button kind="primary" size="small" onClick={() => send({ scope: wanted })}>
                {question.action}
              </Button>
              <Button size="small" onClick={() => setWanted(undefined)}>
                Leave it as it is
              </Button>
            </div>
          </div>
        </Notice>
      )}
      {!wanted && reach.tunnel && <TunnelNews tunnel={reach.tunnel} />}
      {!wanted && reach.tunnel && options.wifi_url && (
        <small>
          On this Wi-Fi, <TypedAddress url={options.wifi_url} /> works too.
        </small>
      )}
      {!wanted && reach.scope === "wifi" && (
        <WifiNews
          reach={reach}
          options={options}
          pick={(address) => send({ scope: "wifi", address })}
        />
      )}
      {!wanted && reach.scope === "computer" && (
        <Notice tone="warn">Links work only on this computer until you choose more.</Notice>
      )}
    </div>
  );
}

function OwnersBusiness({ reach }: { reach: ReachView }) {
  const who = SCOPES.find(({ scope }) => scope === reach.scope)?.who;
  if (reach.tunnel && reach.tunnel.state !== "open") return <TunnelNews tunnel={reach.tunnel} />;
  if (reach.scope !== "computer")
    return (
      <small>
        This server can be reached by {who}. Its owner can change that, from the link that Game
        Night printed when it started.
      </small>
    );
  // The page came from elsewhere, so a proxy or a tunnel of the owner's own leads here.
  if (!isLoopback(location.href)) return null;
  return (
    <Notice tone="warn">
      <b>Links work only on this computer.</b> To let others in, open the owner's link that Game
      Night printed when it started. The choice then appears here.
    </Notice>
  );
}

export function ReachChoice() {
  useFreshServer();
  const info = server.value;
  if (!info || info.reach.fixed) return null;
  if (!info.reach_options) return <OwnersBusiness reach={info.reach} />;
  return <OwnersChoice reach={info.reach} options={info.reach_options} />;
}
