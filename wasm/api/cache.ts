const maxEntries = 24;

/** All that a lab keeps in JavaScript from one call to the next. No result depends on it. */
export class Cache {
  readonly #entries = new Map<string, unknown>();

  /** The value last made for this key, unless too many others have been asked for since. */
  recall<T>(key: unknown[], make: () => T): T {
    const name = JSON.stringify(key);
    const value = this.#entries.has(name) ? (this.#entries.get(name) as T) : make();
    this.#entries.delete(name);
    this.#entries.set(name, value);
    for (const old of [...this.#entries.keys()].slice(0, -maxEntries)) this.#entries.delete(old);
    return value;
  }
}
