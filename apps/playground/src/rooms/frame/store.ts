/** What was stored, of which nothing can be assumed. */
export type Fields = Readonly<Record<string, unknown>>;

/** A room's work in this tab, as JSON with its format in `v`, so that it outlasts a reload. */
export class Store {
  private readonly key: string;
  private readonly format: number;

  constructor(name: string, format: number) {
    this.key = `grid-room-${name}`;
    this.format = format;
  }

  save(fields: Fields): void {
    try {
      // If the new one does not fit, the old one must not pass for it.
      sessionStorage.removeItem(this.key);
      sessionStorage.setItem(this.key, JSON.stringify({ v: this.format, ...fields }));
    } catch {
      // Storage is full or forbidden, so the work lasts only as long as the page.
    }
  }

  /** `read` throws on damage. What is damaged, or in another format, counts as absent. */
  load<Value>(read: (fields: Fields) => Value): Value | undefined {
    try {
      const fields: Fields = JSON.parse(sessionStorage.getItem(this.key) ?? "{}");
      return fields.v === this.format ? read(fields) : undefined;
    } catch {
      return undefined;
    }
  }
}
