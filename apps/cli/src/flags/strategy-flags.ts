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

/** A strategy of either kind, as far as its options go. */
export interface Tunable extends Pick<Strategy, "name" | "optionSpecs"> {
  withOptions?(values: OptionValues): unknown;
}

function specsOf(strategy: Tunable): Specs {
  return (strategy.withOptions && strategy.optionSpecs) ?? {};
}

/** The flags that strategies declare. Strategies whose options have one name share its flag. */
export class StrategyOptionFlags {
  private readonly command: Command;
  private readonly names = new Set<string>();
  private readonly readers: (() => OptionValues)[] = [];

  constructor(command: Command) {
    this.command = command;
  }

  /** Built-in strategies share `--seed` with games, and so leave it to the command. */
  addBuiltIn(): void {
    this.add(builtInStrategies(), (name) => name !== "seed");
  }

  /** Adds only the flags whose names are still free. */
  addYielding(strategies: readonly Tunable[]): void {
    this.add(strategies, (name) => this.command.options.every((flag) => flag.attributeName() !== name));
  }

  add(strategies: readonly Tunable[], isWanted: (name: string) => boolean = () => true): void {
    for (const strategy of strategies) {
      const fresh = Object.entries(specsOf(strategy)).filter(
        ([name]) => !this.names.has(name) && isWanted(name),
      );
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
export function withItsOptions<Kind extends Tunable>(strategy: Kind, values: OptionValues = {}): Kind {
  const specs = specsOf(strategy);
  const own = Object.entries(values).filter(([name]) => Object.hasOwn(specs, name));
  const tunable: Tunable = strategy;
  return configured(tunable as Strategy, checkOptionFlags(specs, Object.fromEntries(own))) as Tunable as Kind;
}

/** The strategies of one kind that a plug-in can be searched with. */
export interface Menu<Kind extends Tunable> {
  readonly kind: "puzzle" | "game";
  readonly strategies: readonly Kind[];
  readonly usual: string;
  /** The strategies that an option's flag may be meant for. Default: all. */
  claimants?(option: string): readonly Tunable[];
}

function ownersOf(option: string, { kind, strategies, claimants }: Menu<Tunable>): string[] {
  const owners = (claimants?.(option) ?? strategies).filter((one) => Object.hasOwn(specsOf(one), option));
  if (owners.length > 0) return [...new Set(owners.map((one) => one.name))];
  const other = kind === "game" ? "puzzle" : "game";
  throw new Failure(`${flagOf(option)} is for a ${other}'s strategy, not a ${kind}'s`);
}

/** Refuses an option that no strategy on the menu has. */
export function refuseStrayOptions(menu: Menu<Tunable>, values: OptionValues = {}): void {
  for (const option of Object.keys(values)) ownersOf(option, menu);
}

/** If no strategy is named, an option that the usual one lacks chooses a strategy that has it. */
export function chooseFrom<Kind extends Tunable>(
  menu: Menu<Kind>,
  named: string | undefined,
  values: OptionValues = {},
): Kind {
  const { kind, strategies, usual } = menu;
  const options = Object.keys(values);
  const owners = options.map((option) => ownersOf(option, menu));
  const name = named ?? owners.find((names) => !names.includes(usual))?.[0] ?? usual;
  const chosen = strategies.find((candidate) => candidate.name === name);
  if (!chosen) {
    const names = strategies.map((other) => other.name);
    const what = kind === "game" ? "strategy for games" : "strategy";
    throw new Failure(`there is no ${what} called "${name}". ${suggest(name, names)}`);
  }
  const stray = owners.findIndex((names) => !names.includes(name));
  if (stray >= 0)
    throw new Failure(`${flagOf(options[stray])} is for ${owners[stray].join(" or ")}, not ${name}`);
  return withItsOptions(chosen, values);
}

export function menuOf(puzzle: Puzzle, { seed }: StrategyFlags): Menu<Strategy> {
  const strategies = strategiesOf(puzzle);
  return {
    kind: "puzzle",
    strategies,
    usual: puzzle.defaultStrategy ?? "auto",
    claimants: (option) =>
      option === "seed" && seed === undefined
        ? (puzzle.strategies ?? [])
        : [...builtInStrategies(), ...strategies],
  };
}

export function chooseStrategy(puzzle: Puzzle, flags: StrategyFlags): Strategy {
  return chooseFrom(menuOf(puzzle, flags), flags.strategy, strategyOptionsOf(flags));
}
