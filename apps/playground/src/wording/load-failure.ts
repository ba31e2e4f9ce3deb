export const LOAD_FAILURE =
  "A module could not be loaded. Check the connection, then reload the page: your work is kept.";

/** Whether a message is that of a failed `import()`, in the words of Chrome and Firefox, or of Safari. */
export function isLoadFailure(message: string): boolean {
  return /dynamically imported module|Importing a module script failed/.test(message);
}
