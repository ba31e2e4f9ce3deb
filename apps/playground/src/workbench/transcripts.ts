import type { Reply } from "../messages.ts";
import { isSame, type Settings } from "../settings.ts";
import { readStored, store } from "./tab-storage.ts";

// Each line is a checksum, a space, and a transcript as JSON; the newest is first.
// The version must rise with any change to the shape of a `Reply`.
const KEY = "grid-results-v1";
const MOST_TRANSCRIPTS = 10;
/** A third of what browsers allow, which leaves room for the drafts. */
const MOST_CHARACTERS = 1_600_000;

/** The replies of a task that ran to its end, which are enough to show its result again. */
export interface Transcript {
  readonly settings: Settings;
  readonly replies: readonly Reply[];
}

interface Entry {
  readonly transcript: Transcript;
  readonly line: string;
}

/** The replies so far, with one more. Of most kinds, only the last counts. */
export function withReply(replies: readonly Reply[], reply: Reply): readonly Reply[] {
  if (reply.kind === "progress") return replies;
  const addsUp = reply.kind === "output" || reply.kind === "warning";
  return [...replies.filter(({ kind }) => addsUp || kind !== reply.kind), reply];
}

/** FNV-1a. */
function checksumOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return String(hash >>> 0);
}

/** JSON has no infinities, and a bound may be one. */
function lineOf(transcript: Transcript): string {
  const json = JSON.stringify(transcript, (_, value: unknown) =>
    typeof value === "number" && !Number.isFinite(value) ? { $number: String(value) } : value,
  );
  return `${checksumOf(json)} ${json}`;
}

/** A damaged line holds none. */
function transcriptsIn(line: string): Transcript[] {
  const json = line.slice(line.indexOf(" ") + 1);
  if (!line.startsWith(`${checksumOf(json)} `)) return [];
  const revive = (_: string, value: { $number?: string } | null): unknown =>
    value?.$number === undefined ? value : Number(value.$number);
  return [JSON.parse(json, revive) as Transcript];
}

/** This tab's latest results. One that is too large to store lasts only as long as the page. */
export class Transcripts {
  private kept: readonly Entry[] = (readStored(KEY)?.split("\n") ?? []).flatMap((line) =>
    transcriptsIn(line).map((transcript) => ({ transcript, line })),
  );

  save(transcript: Transcript): void {
    this.keep([{ transcript, line: lineOf(transcript) }, ...this.apartFrom(transcript.settings)]);
  }

  forget(settings: Settings): void {
    this.keep(this.apartFrom(settings));
  }

  find(settings: Settings): Transcript | undefined {
    return this.kept.find(({ transcript }) => isSame(transcript.settings, settings))?.transcript;
  }

  private apartFrom(settings: Settings): Entry[] {
    return this.kept.filter(({ transcript }) => !isSame(transcript.settings, settings));
  }

  private keep(entries: readonly Entry[]): void {
    this.kept = entries.slice(0, MOST_TRANSCRIPTS);
    let text = "";
    for (const { line } of this.kept) if (text.length + line.length < MOST_CHARACTERS) text += `${line}\n`;
    store(KEY, text);
  }
}
