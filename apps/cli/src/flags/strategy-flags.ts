import { configured, type OptionValues, type Puzzle, strategiesOf } from "@grid/puzzle";
import { builtInStrategies, type Strategy } from "@grid/search";
import type { Command } from "commander";
import { Failure } from "../failure.ts";
import { suggest } from "../suggest.ts";
import { addOptionFlags, checkOptionFlags, flagOf, type Specs } from "./option-flags.ts";

export interface StrategyFlags {
  readonly strategy?: string;
  /** The command's own `--seed`. Where a plug-in has an option of that name, it is unset. */
  readonly seed?: number;
  /** The options of strategies that the user set. */
  readonly strategyOptions?: OptionValues;
}

function specsOf(strategy: Strategy): Specs {
  return (strategy.withOptions && strategy.optionSpecs) ?? {};
}

/** The flags that strategies declare. Strategies whose options have one name share its flag. */
export class StrategyOptionFlags {
  private readonly command: Command;
  private readonly names = new Set<string>();
  private readonly readers: (() => OptionValues)[] = [];

  constructor(command: Command) {
    this.command = command;
    // The built-in strategies share `--seed` with games, and it gives way to a plug-in's.
    this.names.add("seed");
    this.add(builtInStrategies());
    this.names.delete("seed");
  }

  add(strategies: readonly Strategy[]): void {
    for (const strategy of strategies) {
      const fresh = Object.entries(specsOf(strategy)).filter(([name]) => !this.names.has(name));
      for (const [name] of fresh) this.names.add(name);
      this.readers.push(addOptionFlags(this.command, strategy.name, Object.fromEntries(fresh)));
    }
  }

  /** The options that were set. */
  read(): OptionValues {
    return Object.assign({}, ...this.readers.map((read) => read()));
  }
}

export function strategyOptionsOf({ strategyOptions, seed }: StrategyFlags): OptionValues | undefined {
  return seed === undefined ? strategyOptions : { ...strategyOptions, seed };
}

/** A strategy with those of the set options that it declares. */
export function withItsOptions(strategy: Strategy, values: OptionValues = {}): Strategy {
  const specs = specsOf(strategy);
  const own = Object.entries(values).filter(([name]) => Object.hasOwn(specs, name));
  return configured(strategy, checkOptionFlags(specs, Object.fromEntries(own)));
}

/** If no strategy is named, an option that the default one lacks chooses a strategy that has it. */
export function chooseStrategy(puzzle: Puzzle, flags: StrategyFlags): Strategy {
  const { strategy, seed } = flags;
  const strategyOptions = strategyOptionsOf(flags) ?? {};
  const strategies = strategiesOf(puzzle);
  const options = Object.keys(strategyOptions);
  const ownersOf = (option: string): string[] => [
    ...new Set(
      (option === "seed" && seed === undefined
        ? (puzzle.strategies ?? [])
        : [...builtInStrategies(), ...strategies]
      )
        .filter((one) => Object.hasOwn(specsOf(one), option))
        .map((one) => one.name),
    ),
  ];
  const usual = puzzle.defaultStrategy ?? "auto";
  const [implied] = options.map(ownersOf).find((owners) => !owners.includes(usual)) ?? [];
  const name = strategy ?? implied ?? usual;
  const chosen = strategies.find((candidate) => candidate.name === name);
  if (!chosen) {
    const names = strategies.map((other) => other.name);
    throw new Failure(`there is no strategy called "${name}". ${suggest(name, names)}`);
  }
  const stray = options.find((option) => !ownersOf(option).includes(name));
  if (stray !== undefined)
    throw new Failure(`${flagOf(stray)} is for ${ownersOf(stray).join(" or ")}, not ${name}`);
  return withItsOptions(chosen, strategyOptions);
}
