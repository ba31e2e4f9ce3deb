// Preloaded into a measured process: prints its peak resident memory, in kilobytes.
process.on("exit", () => require("node:fs").writeSync(2, `peak ${process.resourceUsage().maxRSS}\n`));
