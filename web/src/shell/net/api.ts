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

const TOO_LARGE = 413;
const UNREACHABLE = "The server cannot be reached. Check that it is running and you are online.";

export async function fetchFile(path: string, options: RequestOptions = {}): Promise<Blob> {
  const { token, body, signal } = options;
  const headers = { ...options.headers };
  if (token) headers.Authorization = `Bearer ${token}`;
  if (body !== undefined) headers["Content-Type"] = "application/json";
  let response: Response;
  let content: Blob;
  try {
    response = await fetch(`api/${path}`, {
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
  const { status } = response;
  if (typeof problem?.error === "string") throw new ApiError(problem.error, status);
  if (status === TOO_LARGE)
    throw new ApiError("A proxy before the server finds that too large.", status);
  // A tunnel or a proxy answers for a server that it cannot find, with any status it likes.
  throw new ApiError(`${UNREACHABLE} Something on the way answered with error ${status}.`, 0);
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
