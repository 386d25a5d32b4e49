/** Where the link that `gamenight` prints leads. */

import { KeyRound } from "lucide-preact";
import { navigate } from "../../lib/routes";
import { api } from "../../net/api";
import { useAsync } from "../../net/queries";
import { refreshServer } from "../../net/server";
import { Page } from "../../parts/Page";
import { Empty, Spinner } from "../../parts/panels";

export function OwnerLink({ secret }: { secret: string }) {
  const { error } = useAsync(async () => {
    await api("owner", { body: { key: secret } });
    if (!(await refreshServer()).is_owner)
      throw new Error("This browser refuses cookies, and one is needed to know you again.");
    navigate("#/", { replace: true });
  }, []);
  return (
    <Page title="Game Night">
      {error ? (
        <Empty icon={KeyRound} title="This link did not make you the owner">
          <p role="alert">{error}</p>
          <a class="button" href="#/">
            Go to the home page
          </a>
        </Empty>
      ) : (
        <Spinner class="centred" />
      )}
    </Page>
  );
}
