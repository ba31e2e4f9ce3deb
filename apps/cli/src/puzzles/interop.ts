// A plug-in may import a module with no default export as a default, and the members of a default export by name.
// jiti allows both through a Proxy that slows every call and remembers each value, so a reassigned export goes stale.
// Here every read reaches the module, and of an ES module's names only one that is missing meets a Proxy.
import { runInThisContext } from "node:vm";

export type Exports = Record<PropertyKey, unknown>;

/** Node gives all of a CommonJS module as its default, so the default of one compiled from ES lies a level down. */
function defaultOf(source: Exports): unknown {
  const main = (Object.hasOwn(source, "default") ? source.default : undefined) as Exports | undefined;
  return typeof main?.default === "function" && source.__esModule ? main.default : (main ?? source);
}

function memberOfDefault(source: Exports, name: PropertyKey): unknown {
  const main = Object.hasOwn(source, "default") ? (source.default as Exports | undefined) : undefined;
  if (Object(main) !== main || main instanceof Promise) return undefined;
  const member = main?.[name];
  return typeof member === "function" ? member.bind(main) : member;
}

function lookUp(source: Exports, name: PropertyKey): unknown {
  if (name === "__esModule") return true;
  if (name === "default") return defaultOf(source);
  return name in source ? source[name] : memberOfDefault(source, name);
}

function withFallback(exports: Exports, find: (name: PropertyKey) => unknown): Exports {
  const get = (plain: Exports, name: PropertyKey): unknown => (name in plain ? plain[name] : find(name));
  return Object.setPrototypeOf(exports, new Proxy({}, { get }));
}

/** Compiled code copies the exports of a module that lacks this mark. */
function marked(exports: Exports): Exports {
  return Object.defineProperty(exports, "__esModule", { value: true });
}

/** Makes the exports of a compiled file answer for the names that they lack. */
export function addFallbacks(exports: Exports): Exports {
  return withFallback(exports, (name) => (name === "default" ? exports : memberOfDefault(exports, name)));
}

/** One of Grid's libraries, as compiled code expects it. They reassign nothing, so a copy will do. */
export function copyOf(library: object): Exports {
  return withFallback(marked({ ...library }), (name) => lookUp(library as Exports, name));
}

/** An imported module, as compiled code expects it. */
export function viewOf(source: Exports): Exports {
  // Each getter has code of its own. Closures of one function would share an inline cache, and overflow it.
  const getters = Object.keys(source)
    .filter((name) => name !== "__esModule")
    .map((name) => JSON.stringify(name))
    .map((key) => `get ${key}() { return ${key === '"default"' ? "defaultOf(source)" : `source[${key}]`}; }`);
  const view: Exports = runInThisContext(`(source, defaultOf) => ({ ${getters.join()} })`)(source, defaultOf);
  return withFallback(marked(view), (name) => lookUp(source, name));
}

/** A module that Node's `require` gave. Unlike a view, it can be called, iterated and written to. */
export function standInFor(exports: unknown): unknown {
  return Object(exports) === exports ? new Proxy(exports as Exports, { get: lookUp }) : exports;
}
