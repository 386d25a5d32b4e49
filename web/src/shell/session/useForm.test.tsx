// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { renderHook } from "../lib/renderHook";
import { clearToasts, toasts } from "../lib/toasts";
import { accept, FakeServer, pass, refuse, snapshot, TABLE, unreachable } from "../net/fakeServer";
import { TableConnection } from "./connection";
import { useDraft, useKept } from "./drafts";
import { atTable } from "./fakeTable";
import { useForm } from "./useForm";

const RETRY_MS = 1500;

let server: FakeServer;
let connection: TableConnection;

const openForm = (options = {}) =>
  renderHook(() => useForm("note", "", options), atTable(connection));

async function typeAndSend(form: ReturnType<typeof openForm>, text: string) {
  form.current.set(text);
  await pass();
  form.current.send({ type: "say", text });
  await pass();
}

beforeEach(() => {
  server = new FakeServer(["gwen", "ann"]);
  clearToasts();
  connection = new TableConnection(TABLE, false);
  for (const seat of ["gwen", "ann"]) server.socketOf(seat).push(snapshot(seat));
});
afterEach(() => connection.close());

test("a half-filled form is there when it is opened again, and looks unsaved", () => {
  const first = openForm();
  first.current.set("half");
  first.unmount();
  expect(openForm().current).toMatchObject({ value: "half", unsaved: true });
  expect(Object.values({ ...localStorage })).toContain('"half"');
});

test("a draft is one seat's own, and what is kept is the whole device's", async () => {
  const hook = renderHook(
    () => ({ draft: useDraft("goal"), kept: useKept("zoom", 1) }),
    atTable(connection),
  );
  hook.current.draft[1]("Gwen's");
  hook.current.kept[1](2);
  connection.switchTo("ann");
  await pass();
  expect([hook.current.draft[0], hook.current.kept[0]]).toEqual(["", 2]);
  connection.switchTo("gwen");
  await pass();
  expect(hook.current.draft[0]).toBe("Gwen's");
});

test("a form shows its text until it is answered, and is not sent twice meanwhile", async () => {
  let answer = () => {};
  server.reply = (request) =>
    new Promise((resolve) => {
      answer = () => resolve(accept(request));
    });
  const form = openForm();
  await typeAndSend(form, "hello");
  expect(form.current.value).toBe("hello");
  expect(await form.current.send({ type: "say", text: "hello" })).toBe(false);
  answer();
  await pass();
  expect(form.current.value).toBe("");
  expect(server.commands).toHaveLength(1);
});

test("a form sent offline is emptied, and filled again if it is refused", async () => {
  server.reply = unreachable;
  const form = openForm();
  await typeAndSend(form, "hello");
  await pass(2000);
  expect(form.current).toMatchObject({ value: "", unsaved: false });
  server.reply = refuse("Not now.");
  await pass(RETRY_MS);
  expect(form.current).toMatchObject({ value: "hello", problem: "Not now.", unsaved: true });
});

test("refused drafts come back one at a time, each with its command", async () => {
  const onReturn = vi.fn();
  server.reply = unreachable;
  const form = openForm({ atOnce: true, onReturn });
  await typeAndSend(form, "one");
  await typeAndSend(form, "two");
  server.reply = refuse("Hush.");
  await pass(RETRY_MS);
  expect(form.current).toMatchObject({ value: "one", waiting: [{ value: "two" }] });
  form.current.set("");
  await pass();
  expect(form.current).toMatchObject({ value: "two", waiting: [] });
  expect(onReturn).toHaveBeenLastCalledWith({ type: "say", text: "two" }, "two");
});

test("a refusal after its form has closed offers the text in a toast", async () => {
  server.reply = unreachable;
  const form = openForm();
  await typeAndSend(form, "hello");
  form.unmount();
  server.reply = refuse("Hush.");
  await pass(RETRY_MS);
  expect(toasts.value).toMatchObject([
    { text: "Not sent: Hush.", action: { label: "Copy my text" } },
  ]);
  expect(openForm().current.value).toBe("hello");
});

test("one seat's refused text never shows in another's form", async () => {
  server.reply = unreachable;
  const form = openForm({ atOnce: true });
  await typeAndSend(form, "secret");
  connection.switchTo("ann");
  server.reply = refuse("No secret here.");
  await pass(RETRY_MS);
  expect(form.current).toMatchObject({ value: "", problem: null, waiting: [] });
  expect(toasts.value).toEqual([]);
  connection.switchTo("gwen");
  await pass();
  expect(form.current).toMatchObject({ value: "secret", problem: "No secret here." });
});
