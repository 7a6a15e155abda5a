import { afterEach, expect, test, vi } from "vitest";
import { startProgress } from "../../src/cli/output/terminal.ts";

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** What stderr shows at three moments of a job that takes four seconds. */
function watchJob(isTTY) {
  let line = "";
  vi.useFakeTimers();
  vi.spyOn(process, "stderr", "get").mockReturnValue({
    isTTY,
    write: (text) => (line += text),
    cursorTo: () => {},
    clearLine: () => (line = ""),
  });
  const progress = startProgress("Running", 4000);
  let done = 0;
  return [100, 900, 3000].map((milliseconds) => {
    vi.advanceTimersByTime(milliseconds);
    progress((done += milliseconds));
    return line;
  });
}

test("a terminal gets a bar once the work proves long, and loses it at the end", () => {
  expect(watchJob(true)).toEqual(["", "Running [#####...............] 25%, about 3 s left", ""]);
});

test("a pipe gets no bar", () => {
  expect(watchJob(false)).toEqual(["", "", ""]);
});
