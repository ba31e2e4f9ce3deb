import type { PlainData, Problem } from "./problem.ts";

/** What TypeScript makes of a bare `[]` or `null`: a type that can never hold anything else. */
type Blank = never[] | null;

type IsBlank<Value> = unknown extends Value ? false : [Value] extends [Blank] ? true : false;

type HasBlank<Initial, Name = keyof Initial> =
  IsBlank<Initial> | (Name extends keyof Initial ? IsBlank<Initial[Name]> : never);

type Filled<Value> = IsBlank<Value> extends true ? (Value extends null ? PlainData : PlainData[]) : Value;

/** The type that the author declared, or else that of `initial` with room in each blank. */
export type DraftState<Initial, Declared> = unknown extends Declared
  ? IsBlank<Initial> extends true
    ? Filled<Initial>
    : { [Name in keyof Initial]: Filled<Initial[Name]> }
  : Declared;

/**
 * A problem that declares no type for its state, and whose `initial` is, or has as a member, a bare `[]` or `null`.
 * Any other, or one with a generic member, is refused by `initial`, before TypeScript fixes its methods' parameters.
 */
export interface Draft<Initial, Declared, Action>
  extends Omit<Problem<DraftState<NoInfer<Initial>, Declared>, Action>, "initial"> {
  readonly initial: unknown extends Declared ? (HasBlank<Initial> extends false ? never : Initial) : never;
}

/**
 * Admits every type. As a constraint, it keeps `"up"` from widening to `string`.
 * @inline
 */
export type KeepingLiterals = string | NonNullable<unknown> | null | undefined;
