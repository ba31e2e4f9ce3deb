import {
  appendFileSync,
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  readvSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import type { TableCache } from "@grid/puzzle";
import { cacheFolder } from "./cache-folder.ts";

// A file is a header and then the table. Numbers are 32 bits, little-endian.
//
//   [ "GRID" | format version | length of the table | CRC-32 of the table ]
const MAGIC = "GRID";
const FORMAT_VERSION = 1;
const HEADER_BYTES = 16;

function fileOf(name: string): string {
  return join(cacheFolder(), `${encodeURIComponent(name)}.table`);
}

function headerOf(table: Uint8Array): Buffer {
  const header = Buffer.alloc(HEADER_BYTES);
  header.write(MAGIC);
  header.writeUInt32LE(FORMAT_VERSION, 4);
  header.writeUInt32LE(table.length, 8);
  header.writeUInt32LE(process.getBuiltinModule("node:zlib").crc32(table), 12);
  return header;
}

/** Reads a file that has the length for `table`, and returns its header. */
function readInto(file: string, table: Uint8Array): Buffer {
  const header = Buffer.alloc(HEADER_BYTES);
  const descriptor = openSync(file, "r");
  try {
    readvSync(descriptor, [header, table]);
    return header;
  } finally {
    closeSync(descriptor);
  }
}

/** Tables on disk. A table can always be built again, so one that cannot be read or saved is no error. */
export const tableCache: TableCache = {
  load(name) {
    try {
      const file = readFileSync(fileOf(name));
      const table = new Uint8Array(file.buffer, file.byteOffset + HEADER_BYTES, file.length - HEADER_BYTES);
      return headerOf(table).equals(file.subarray(0, HEADER_BYTES)) ? table : undefined;
    } catch {
      return undefined;
    }
  },
  loadInto(name, table) {
    try {
      if (statSync(fileOf(name)).size !== HEADER_BYTES + table.length) return false;
      if (readInto(fileOf(name), table).equals(headerOf(table))) return true;
    } catch {
      // Nothing has been read.
      return false;
    }
    table.fill(0);
    return false;
  },
  save(name, table) {
    const draft = `${fileOf(name)}.${process.getBuiltinModule("node:crypto").randomUUID()}`;
    try {
      mkdirSync(cacheFolder(), { recursive: true });
      writeFileSync(draft, headerOf(table));
      appendFileSync(draft, table);
      renameSync(draft, fileOf(name));
    } catch {
      if (existsSync(draft)) rmSync(draft, { force: true });
    }
  },
};
