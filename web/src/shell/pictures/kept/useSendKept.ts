import { useContext } from "preact/hooks";
import { SessionContext } from "../../session/session";
import { uploadPicture } from "../field/upload";
import { untilAnswered } from "../retry";
import { keptPicture } from "./store";

/** They go one at a time, since the server takes only a few uploads from an address at once. */
let queue: Promise<unknown> = Promise.resolve();

/** Gives the table a copy of a kept picture, and answers with its id, if this device has it. */
export function useSendKept() {
  const feed = useContext(SessionContext)?.feed;
  return async (key: string, signal: AbortSignal): Promise<string | undefined> => {
    const file = await keptPicture(key);
    if (!file || !feed) return undefined;
    const upload = () => uploadPicture(feed, file, signal, () => {});
    const sent = queue.then(() => untilAnswered(upload, signal));
    queue = Promise.allSettled([sent]);
    return sent;
  };
}
