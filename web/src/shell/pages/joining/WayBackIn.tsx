import { useAsync } from "../../net/queries";
import { serverInfo } from "../../net/server";
import { requestHref } from "./request";

/** For a device with no seat at a table: the ways in that an invite or a code does not cover. */
export function WayBackIn({ table }: { table: string }) {
  const { data: server } = useAsync(serverInfo, []);
  const request = requestHref(table);
  if (request)
    return (
      <p>
        This device has asked for a seat. <a href={request}>See the answer</a>
      </p>
    );
  if (server?.is_owner)
    return (
      <p>
        You own this server, so you can take the host's seat: on the home page, open{" "}
        <b>Every table</b>.
      </p>
    );
  return <small>If you are its host, the server's owner can give you your seat back.</small>;
}
