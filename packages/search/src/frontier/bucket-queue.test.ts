import fc from "fast-check";
import { expect, test } from "vitest";
import { BucketQueue } from "./bucket-queue.ts";

test("it gives nodes in the order of a plain sort", () => {
  const priority = fc.oneof(
    fc.integer({ min: -40, max: 70 }),
    fc.constantFrom(0.5, 31.5, 2 ** 31 - 1, -(2 ** 31), 2 ** 40, -Infinity),
  );
  const law = fc.property(
    fc.array(fc.option(priority, { freq: 3 }), { maxLength: 200, size: "max" }),
    (steps) => {
      const [queue, plain] = [new BucketQueue({ reserve() {}, release() {} }), []];
      for (const [node, pushed] of steps.entries()) {
        if (pushed !== null) {
          queue.push(node, pushed);
          plain.push({ node, priority: pushed });
          plain.sort((a, b) => (a.priority === b.priority ? b.node - a.node : a.priority - b.priority));
        } else if (plain.length > 0) expect(queue.pop()).toBe(plain.shift().node);
        expect([queue.size, queue.least()]).toEqual([plain.length, plain[0]?.priority ?? Infinity]);
      }
    },
  );
  fc.assert(law, { seed: 13, numRuns: 200 });
});
