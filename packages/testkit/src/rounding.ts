const ROUNDING = 1e-9;

/** Whether `a` is less than `b` by more than rounding could explain. Whole numbers are compared exactly. */
export function clearlyLess(a: number, b: number): boolean {
  if (!(a < b)) return false;
  if (!Number.isFinite(b - a) || (Number.isSafeInteger(a) && Number.isSafeInteger(b))) return true;
  return b - a > ROUNDING * Math.max(1, Math.abs(a), Math.abs(b));
}

export function clearlyDiffer(a: number, b: number): boolean {
  return clearlyLess(a, b) || clearlyLess(b, a);
}
