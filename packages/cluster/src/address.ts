import { isIP } from "node:net";
import type { ConnectionOptions } from "node:tls";
import { JobConflictError } from "./errors.ts";

export const PERCENT_HINT = "Write each % of a user name or password as %25";

/** A server's URL, checked. */
export interface Address {
  /** Normalised, since ioredis takes `REDISS://` for plain text. */
  readonly url: string;
  /** The server as messages name it. */
  readonly label: string;
  /** Each spelling of the password. */
  readonly secrets: readonly string[];
  readonly tls: ConnectionOptions | undefined;
}

function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw new JobConflictError(`the server's URL has a % that starts no percent-encoding. ${PERCENT_HINT}`);
  }
}

/** No error echoes the text: nobody can tell which part of a broken URL is its password. */
export function parseAddress(text: string): Address {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const isWhole =
    url?.hostname && /^(?:\/\d*)?$/.test(url.pathname) && url.hash === "" && !url.search.includes("@");
  if (!url || !isWhole || !/^rediss?:$/.test(url.protocol)) {
    throw new JobConflictError(
      "expected the server as redis://HOST:PORT or rediss://HOST:PORT, with any password percent-encoded",
    );
  }
  const { protocol, host, hostname, username, password, searchParams } = url;
  const [, plainPassword] = [username, password].map(percentDecoded);
  // A host that serves several names needs to be told which is meant, and TLS forbids an IP address there.
  const servername = isIP(hostname) || hostname.startsWith("[") ? undefined : hostname;
  return {
    url: url.href,
    label: `${protocol}//${host}`,
    secrets: [password, plainPassword, searchParams.get("password") ?? ""].filter((secret) => secret !== ""),
    tls: protocol === "rediss:" ? { servername } : undefined,
  };
}
