import type { Command, Option } from "commander";

const yielding = new WeakSet<Option>();

/**
 * Marks a flag that gives way to a plug-in's option of the same name. Every flag that is added to a released
 * command needs the mark, since a plug-in may have the name already. Commander's `conflicts` and `implies` go by
 * name, and so must not mention such a flag.
 */
export function yields(flag: Option): Option {
  yielding.add(flag);
  return flag;
}

export function isYielding(flag: Option): boolean {
  return yielding.has(flag);
}

/**
 * Adds the marked flags whose names are still free. It returns a way to read the command's flags, in which one
 * that gave way is unset.
 */
export function addYieldingFlags(command: Command, flags: readonly Option[]): () => Record<string, unknown> {
  const taken = new Set(command.options.map((option) => option.attributeName()));
  const unset: Record<string, undefined> = {};
  for (const flag of flags.filter(isYielding)) {
    if (taken.has(flag.attributeName())) unset[flag.attributeName()] = undefined;
    else command.addOption(flag);
  }
  return () => ({ ...command.opts(), ...unset });
}
