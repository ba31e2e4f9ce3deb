import { BROKEN } from "../exit-status.ts";

let isDeliberate = false;

/** Exits at once, whatever timers or sockets a plug-in has left open. */
export function exitWith(status: number): never {
  isDeliberate = true;
  process.exit(status);
}

/** Makes a failure of any other exit: a plug-in's call of `process.exit`, or a promise of its that never settles. */
export function refuseOtherExits(report: (error: Error) => void): void {
  process.on("exit", () => {
    if (isDeliberate) return;
    report(
      new Error("it called process.exit, or waited for something that never came, so there is no answer"),
    );
    process.exitCode = BROKEN;
  });
}
