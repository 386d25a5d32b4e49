/** Requests to the server. Each failure becomes a sentence for a player. */

/** `status` is 0 when our server was not reached, whatever else may have answered. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }

  /** No answer, too many requests, or a server that is unavailable for now. */
  get isTransient(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 502;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export type RequestOptions = {
  token?: string;
  /** Sent as JSON, unless it is a file. */
  body?: unknown;
  method?: string;
  headers?: Record<string, string>;
  signal?: AbortSignal;
};

/** A header that every answer of our own server has. */
export const OUR_MARK = "X-Game-Night";
const UNAUTHORIZED = 401;
const TOO_LARGE = 413;
const UNREACHABLE = "The server cannot be reached. Check that it is running and you are online.";

/** A page's own address may hold a proxy's name and password, which `fetch` refuses. */
export function apiUrl(path: string): string {
  return new URL(`api/${path}`, location.origin + location.pathname).href;
}

/** A refusal can erase a seat or drop a command, so only our own server's counts as one. */
export function failureOf(
  status: number,
  isOurs: boolean,
  body: { error?: unknown } | null,
): ApiError {
  if (isOurs && typeof body?.error === "string") return new ApiError(body.error, status);
  if (status === TOO_LARGE)
    return new ApiError("A proxy before the server finds that too large.", status);
  if (status === UNAUTHORIZED)
    return new ApiError("A proxy before the server wants you to sign in. Reload the page.", 0);
  // A tunnel or a proxy answers for a server that it cannot find, with any status it likes.
  return new ApiError(`${UNREACHABLE} Something on the way answered with error ${status}.`, 0);
}

export async function fetchFile(path: string, options: RequestOptions = {}): Promise<Blob> {
  const { token, body, signal } = options;
  const headers = { ...options.headers };
  // Not `Authorization`, which a proxy may need for its own password.
  if (token) headers["X-Seat-Token"] = token;
  if (body !== undefined) headers["Content-Type"] = "application/json";
  let response: Response;
  let content: Blob;
  try {
    response = await fetch(apiUrl(path), {
      method: options.method ?? (body === undefined ? "GET" : "POST"),
      body: body instanceof Blob ? body : JSON.stringify(body),
      headers,
      signal,
    });
    content = await response.blob();
  } catch {
    throw new ApiError(UNREACHABLE, 0);
  }
  if (response.ok) return content;
  const problem = await new Response(content).json().catch(() => null);
  throw failureOf(response.status, response.headers.has(OUR_MARK), problem);
}

export async function api<Answer>(path: string, options?: RequestOptions): Promise<Answer> {
  const text = await (await fetchFile(path, options)).text();
  try {
    return JSON.parse(text);
  } catch {
    // Such as the sign-in page of a hotel's network.
    throw new ApiError(UNREACHABLE, 0);
  }
}

export function callTool<Answer>(
  topic: string,
  name: string,
  request: unknown,
  signal?: AbortSignal,
): Promise<Answer> {
  return api(`tools/${topic}/${name}`, { body: request, signal });
}
