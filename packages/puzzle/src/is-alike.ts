function partsOf(value: object): unknown[] {
  return value instanceof Map || value instanceof Set ? [...value] : Object.entries(value);
}

/** Whether two values hold the same data, as far as that can be seen. They may have cycles. */
export function isAlike(one: unknown, other: unknown, met: Map<object, object> = new Map()): boolean {
  if (Object.is(one, other)) return true;
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return false;
  if (met.get(one) === other) return true;
  met.set(one, other);
  const [parts, otherParts]: unknown[][] =
    Array.isArray(one) && Array.isArray(other) ? [one, other] : [partsOf(one), partsOf(other)];
  return parts.length === otherParts.length && parts.every((part, at) => isAlike(part, otherParts[at], met));
}
