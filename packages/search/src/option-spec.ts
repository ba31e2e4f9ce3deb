/** The values of a puzzle's or a strategy's options, by name. */
export type OptionValues = Record<string, number | string | boolean>;

/** An option of a puzzle or a strategy. Its type is that of its default. */
export interface OptionSpec<Value> {
  /** A phrase for `--help`. */
  readonly description: string;
  /** The value when none is given. */
  readonly default: Value;
  /** Whether it is left out when not given. `default` then only shows its type. Default: `false`. */
  readonly optional?: boolean;
  /** What stands for its value in `--help`, such as `LETTER`. Default: its choices, `N` or `TEXT`. */
  readonly placeholder?: string;
  /** The only values allowed. */
  readonly choices?: readonly Value[];
  /** The least number allowed. */
  readonly min?: number;
  /** The greatest number allowed. */
  readonly max?: number;
  /** Whether a number must be whole. Default: `false`. */
  readonly integer?: boolean;
}
