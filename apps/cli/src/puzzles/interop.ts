// A plug-in may import a module with no default export as a default, and the members of a default export by name.
// jiti allows both through a Proxy around the module, which slows every call into it. Here the exports are
// plain properties, and only a name that is missing reaches a Proxy.

export type Exports = Record<PropertyKey, unknown>;

/** Makes `exports` answer for the names that it lacks. `source` is the module that it stands for. */
export function addFallbacks(exports: Exports, source: Exports = exports): Exports {
  const get = (plain: Exports, name: PropertyKey): unknown => {
    if (name in plain) return plain[name];
    if (source !== exports && name in source) return source[name];
    const main = Object.hasOwn(source, "default") ? (source.default as Exports | undefined) : undefined;
    if (name === "default") return source;
    if (Object(main) !== main || main instanceof Promise) return undefined;
    const member = main?.[name];
    return typeof member === "function" ? member.bind(main) : member;
  };
  return Object.setPrototypeOf(exports, new Proxy({}, { get }));
}

/** The exports of a module that Node or jiti loaded, as compiled code expects them. */
export function viewOf(source: Exports): Exports {
  const view: Exports = Object.defineProperty({}, "__esModule", { value: true });
  for (const name of Object.keys(source)) {
    if (name === "__esModule") continue;
    const { value } = Object.getOwnPropertyDescriptor(source, name) as PropertyDescriptor;
    const access = typeof value === "function" ? { value } : { get: () => source[name] };
    Object.defineProperty(view, name, { ...access, enumerable: true });
  }
  return addFallbacks(view, source);
}
