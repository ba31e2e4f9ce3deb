const SHARE_OF_SUM = 1e-9;
/** Large terms that cancel leave their own rounding behind. */
const SHARE_OF_TERMS = 1e-12;

/** The sizes of a sum's terms, added up. */
export function sizeOf(terms: readonly number[]): number {
  return terms.reduce((size, term) => size + (Number.isFinite(term) ? Math.abs(term) : 0), 0);
}

/**
 * Whether `a` is less than `b` by more than rounding could explain, where `size` is the {@link sizeOf} the
 * terms that went into them. Whole numbers are compared exactly.
 */
export function clearlyLess(a: number, b: number, size: number): boolean {
  if (!(a < b)) return false;
  if (!Number.isFinite(b - a) || (Number.isSafeInteger(a) && Number.isSafeInteger(b))) return true;
  return b - a > Math.max(SHARE_OF_SUM * Math.max(Math.abs(a), Math.abs(b)), SHARE_OF_TERMS * size);
}

export function clearlyDiffer(a: number, b: number, size: number): boolean {
  return clearlyLess(a, b, size) || clearlyLess(b, a, size);
}

/**
 * Whether two scores are equal, up to the rounding of sums that are not whole. That scales with `size`, from
 * `sizeOfTerms`. The default suits a number that was printed to nine places, whose terms are unknown.
 */
export function scoresAgree(a: number | undefined, b: number | undefined, size = 1000): boolean {
  return (
    a === b || (a !== undefined && b !== undefined && !Number.isNaN(a - b) && !clearlyDiffer(a, b, size))
  );
}
