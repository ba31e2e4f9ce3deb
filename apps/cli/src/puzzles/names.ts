import { isBuiltIn } from "./built-in.ts";

export function isPath(name: string): boolean {
  return /\.[cm]?[jt]s$|^\.{0,2}[\\/]|^\.$/.test(name);
}

export function isClearlyPuzzle(name: string): boolean {
  return isBuiltIn(name) || /\.[cm]?[jt]s$/.test(name);
}

export function isInstalled(path: string): boolean {
  return /[\\/]node_modules[\\/]/.test(path);
}
