/** Sends a picture's file. `fetch` cannot report how much has gone, so this uses XMLHttpRequest. */

import { MAX_PICTURE_BYTES } from "../../constants.gen";
import { api, apiUrl, failureOf, OUR_MARK } from "../../net/api";
import type { Feed } from "../../net/feed";
import type { Crop, NewPicture } from "../../types.gen";

/** A connection can die in silence. Once all is sent, the file may have to wait its turn. */
const SILENCE_MS = { sending: 30_000, sent: 120_000 };
const CREATED = 201;

export async function uploadPicture(
  feed: Feed,
  file: Blob,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<string> {
  if (file.size > MAX_PICTURE_BYTES) {
    const most = MAX_PICTURE_BYTES / 1_000_000;
    throw new Error(`That file is too large; the most is ${most} MB.`);
  }
  // Read first, since a file that cannot be read would pass for a lost connection.
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error("That file cannot be read; choose it again.");
  });
  if (signal.aborted) throw signal.reason;
  const request = new XMLHttpRequest();
  const abort = () => request.abort();
  let watchdog = setTimeout(abort, SILENCE_MS.sending);
  request.upload.onprogress = ({ loaded, total }) => {
    clearTimeout(watchdog);
    watchdog = setTimeout(abort, loaded < total ? SILENCE_MS.sending : SILENCE_MS.sent);
    onProgress(total ? loaded / total : 0);
  };
  request.open("POST", apiUrl(feed.path("pictures")));
  request.setRequestHeader("X-Seat-Token", feed.token);
  request.responseType = "json";
  signal.addEventListener("abort", abort);
  await new Promise((resolve) => {
    request.onloadend = resolve;
    request.send(bytes);
  });
  clearTimeout(watchdog);
  signal.removeEventListener("abort", abort);
  const { status, response } = request;
  if (status === CREATED && response?.picture) return response.picture;
  throw failureOf(status, !!request.getResponseHeader(OUR_MARK), response);
}

export async function cropPicture(
  feed: Feed,
  picture: string,
  crop: Crop,
  signal: AbortSignal,
): Promise<string> {
  const path = feed.path(`pictures/${picture}/crop`);
  return (await api<NewPicture>(path, { token: feed.token, body: crop, signal })).picture;
}
