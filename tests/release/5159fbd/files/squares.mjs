// The score is an entry of a cached table. With TABLE_IS_CACHED set, it fails rather than build the table.
export default {
  name: "squares",
  description: "A square, modulo 251.",
  parse(text, _options, host) {
    let table = host.cache.load("squares/v1");
    if (!table) {
      if (process.env.TABLE_IS_CACHED) throw new Error("the table was not loaded");
      table = Uint8Array.from({ length: 2048 }, (_, index) => (index * index) % 251);
      host.cache.save("squares/v1", table);
    }
    return {
      objective: "maximize",
      initial: Number(text),
      maxDepth: 1,
      actions: () => [],
      apply: (index) => index,
      value: (index) => table[index],
    };
  },
};
