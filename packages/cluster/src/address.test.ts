import { expect, test } from "vitest";
import { parseAddress } from "./address.ts";

test.each([
  ["REDISS://cache.example:6380", { servername: "cache.example" }],
  ["rediss://127.0.0.1", { servername: undefined }],
  ["rediss://[::1]", { servername: undefined }],
  ["REDIS://cache.example", undefined],
])("%s has the TLS options %o", (text, tls) => {
  expect(parseAddress(text)).toMatchObject({ tls, url: text.toLowerCase() });
});

test.each(["redis://:100%sure@host", "redis://:sure%@host", "redis://sure%:word@host"])(
  "%s gets a hint",
  (text) => {
    expect(() => parseAddress(text)).toThrow(/^(?!.*sure).*%25/);
  },
);
