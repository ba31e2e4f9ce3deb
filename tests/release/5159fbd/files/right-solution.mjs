// Solves reach.ts: a doubling for each binary digit after the first, and an addition for each later 1.
let text = "";
for await (const chunk of process.stdin) text += chunk;
const digits = Number(text).toString(2).slice(1);
console.log(String(digits.length + digits.replaceAll("0", "").length));
