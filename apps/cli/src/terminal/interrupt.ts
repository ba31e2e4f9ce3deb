import { exitWith } from "./exit.ts";

/** The signals that ask for a stop. A shell reports each as 128 plus its number. */
const STATUSES = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 } as const;
/** npm passes Ctrl-C on, so one press can arrive twice. A search that is well has ended by now. */
const SECOND_SIGNAL_MS = 300;

export type StopSignal = keyof typeof STATUSES;
export type SignalSource = (onStop: (name: StopSignal) => void) => void;

/** Hears the process's own signals, which only the main thread gets. A second one ends the process. */
export const processSignals: SignalSource = (onStop) => {
  let first: StopSignal | undefined;
  for (const name of Object.keys(STATUSES) as StopSignal[]) {
    process.on(name, () => {
      if (first) return void setTimeout(exitWith, SECOND_SIGNAL_MS, STATUSES[first]);
      first = name;
      onStop(name);
    });
  }
};

const controller = new AbortController();
let source: SignalSource | undefined = processSignals;

/** For a command that runs off the main thread. */
export function hearSignalsFrom(relay: SignalSource): void {
  source = relay;
}

/** From now on a signal aborts, with its name as the reason, so that the best so far can be printed. */
export function catchInterrupt(): AbortSignal {
  source?.((name) => controller.abort(name));
  source = undefined;
  return controller.signal;
}

export function statusAfter(name: StopSignal = controller.signal.reason ?? "SIGINT"): number {
  return STATUSES[name];
}
