// A thread asks the store in the middle of a search, when its event loop is not turning, so it waits for the answer.
import { MessageChannel, type MessagePort, parentPort, receiveMessageOnPort } from "node:worker_threads";
import { type Reply, reply, unwrap } from "../messages.ts";
import { type TableMemory, WAIT_MS } from "./build-state.ts";
import type { StoreLink } from "./sharing.ts";
import type { TableSize, TableStore } from "./table-store.ts";

interface OpenRequest {
  readonly openTable: TableSize;
  readonly port: MessagePort;
  /** Set once the answer is on the port. */
  readonly answered: Int32Array;
}

interface TidyRequest {
  readonly tidyTable: string;
}

/** The store as a worker thread reaches it. */
export const parentStore: StoreLink = {
  *open(size) {
    const { port1, port2 } = new MessageChannel();
    const answered = new Int32Array(new SharedArrayBuffer(4));
    try {
      parentPort?.postMessage({ openTable: size, port: port2, answered } satisfies OpenRequest, [port2]);
      while (Atomics.wait(answered, 0, 0, WAIT_MS) === "timed-out") yield;
      return unwrap(receiveMessageOnPort(port1)?.message as Reply<TableMemory>);
    } finally {
      port1.close();
    }
  },
  tidy: (name) => parentPort?.postMessage({ tidyTable: name } satisfies TidyRequest),
};

/** Serves a message from a thread. A plug-in may post others, which are ignored. */
export async function serve(
  store: TableStore,
  message: Partial<OpenRequest & TidyRequest> | null,
): Promise<void> {
  const { openTable, port, answered, tidyTable } = message ?? {};
  if (tidyTable !== undefined) store.tidy(tidyTable);
  if (!openTable || !port || !answered) return;
  port.postMessage(await reply(async () => store.open(openTable)));
  port.close();
  Atomics.store(answered, 0, 1);
  Atomics.notify(answered, 0);
}
