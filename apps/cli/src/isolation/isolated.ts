// The entry of the thread on which a command with a plug-in runs.
import { type MessagePort, parentPort } from "node:worker_threads";
import { runProgram } from "../program.ts";
import { hearSignalsFrom } from "../terminal/interrupt.ts";
import { divertPrinting } from "./divert-printing.ts";

const supervisor = parentPort as MessagePort;

hearSignalsFrom((onStop) => {
  supervisor.once("message", onStop).unref();
  supervisor.postMessage("listening");
});
divertPrinting();
runProgram(process.argv.slice(2), { isIsolated: true });
