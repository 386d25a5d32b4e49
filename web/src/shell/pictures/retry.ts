import { ApiError } from "../net/api";

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 10_000;

/** Asks again, less and less often, until the server answers or refuses, or `signal` aborts. */
export async function untilAnswered<Answer>(
  ask: () => Promise<Answer>,
  signal: AbortSignal,
  onPause?: () => void,
): Promise<Answer> {
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    if (signal.aborted) throw signal.reason;
    try {
      return await ask();
    } catch (error) {
      if (signal.aborted || !(error instanceof ApiError && error.isTransient)) throw error;
    }
    onPause?.();
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}
