import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { freshSettings } from "./starting-points.ts";
import { Transcripts } from "./transcripts.ts";

const KEY = "grid-results-v1";
const stored = new Map();
const transcriptOf = (input, text = "a\nb") => ({
  settings: { ...freshSettings("2048"), input },
  replies: [
    { kind: "output", text },
    { kind: "result", points: [{ ms: 0, bound: -Infinity }] },
  ],
});
const afterReload = ({ settings }) => new Transcripts().find(settings);

beforeEach(() => {
  stored.clear();
  vi.stubGlobal("sessionStorage", {
    getItem: (key) => stored.get(key),
    setItem: (key, text) => stored.set(key, text),
    removeItem: (key) => stored.delete(key),
  });
});
afterEach(() => vi.unstubAllGlobals());

test("a damaged result is dropped, and the others come back whole", () => {
  const [whole, damaged] = [transcriptOf("1"), transcriptOf("2")];
  for (const one of [whole, damaged]) new Transcripts().save(one);
  stored.set(KEY, `null\n{\n${stored.get(KEY).replace("points", "joints")}`);
  expect([whole, damaged].map(afterReload)).toEqual([whole, undefined]);
});

test("a result that is too large to store lasts as long as the page, and displaces no other", () => {
  const [small, large] = [transcriptOf("1"), transcriptOf("2", "x".repeat(2_000_000))];
  const transcripts = new Transcripts();
  for (const one of [small, large]) transcripts.save(one);
  expect(transcripts.find(large.settings)).toBe(large);
  expect([small, large].map(afterReload)).toEqual([small, undefined]);
});
