/** Grid's own answer to a case. */
export interface Reference {
  readonly input: string;
  /** The best score, if there is one and it is proven. */
  readonly score: number | undefined;
  /** The best plan, or a game's best line, if there is one. */
  readonly best: { readonly title: string; names(): string[]; print(): void } | undefined;
  /** As `grid solve` would print it; absent if it is not proven. */
  readonly expected: string | undefined;
}
