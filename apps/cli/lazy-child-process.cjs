// Stands for node:child_process, and loads it at the first use.
module.exports = new Proxy({}, { get: (_, name) => require("node:child_process")[name] });
