/**
 * Runs before each test file. The files share a process, because starting one for each took
 * forty times as long as the tests, so whatever the last file left behind is put back here.
 */

import { vi } from "vitest";

vi.useRealTimers();
vi.resetModules();
