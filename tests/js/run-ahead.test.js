import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { runningAhead } from "../../web/src/features/check/runners/run-ahead.js";

const { signal } = new AbortController();
const on = (input, more) => ({ build: 0, input, seconds: 2, ...more });

/** Its program echoes the input, and hangs on "hang". */
function pretend() {
  const calls = [];
  let isBusy = false;
  async function serve(name, result) {
    assert.ok(!isBusy, `${name} was asked of a busy host`);
    isBusy = true;
    calls.push(name);
    await setImmediate();
    isBusy = false;
    return result;
  }
  const host = runningAhead({
    compile: () => serve("compile"),
    run: ({ input }) =>
      serve(input, {
        ending: input === "hang" ? "timed-out" : "exited",
        output: input,
        seconds: 1,
      }),
    close: () => calls.push(isBusy ? "closed while busy" : "closed"),
  });
  return { host, calls };
}

test("the next board starts before it is asked for, and runs once", async () => {
  const { host, calls } = pretend();
  await host.run(on("a"), signal, "b");
  assert.deepEqual(calls, ["a", "b"]);
  assert.equal((await host.run(on("b"), signal, "c")).output, "b");
  await host.compile({}, signal);
  await host.run(on("c"), signal, "d");
  await host.close();
  assert.deepEqual(calls, ["a", "b", "c", "compile", "c", "d", "closed"]);
});

for (const [name, upcoming, request] of [
  ["another board", "b", on("c")],
  ["another build", "b", on("b", { build: 1 })],
  ["a fresh interpreter", "b", on("b", { fresh: true })],
  ["a watched run", "b", on("b", { plan: "1" })],
  ["less time than it took", "b", on("b", { seconds: 0.5 })],
  ["more time than it ran out of", "hang", on("hang", { seconds: 3 })],
]) {
  test(`an early run does not stand in for ${name}`, async () => {
    const { host, calls } = pretend();
    await host.run(on("a"), signal, upcoming);
    await host.run(request, signal);
    assert.deepEqual(calls, ["a", upcoming, request.input]);
  });
}

test("nothing runs ahead of a board that hung", async () => {
  const { host, calls } = pretend();
  await host.run(on("hang"), signal, "b");
  assert.deepEqual(calls, ["hang"]);
});
