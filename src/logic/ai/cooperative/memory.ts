/** Collects what an AI remembers between ticks, as whole numbers in one flat array. */
export class MemoryWriter {
  private readonly numbers: number[] = [];

  /** Adds a number. */
  write(value: number): void {
    this.numbers.push(value);
  }

  /** Adds a list, after its length. */
  writeList(list: readonly number[]): void {
    this.numbers.push(list.length, ...list);
  }

  /** All that has been written. */
  finish(): Int32Array {
    return new Int32Array(this.numbers);
  }
}

/** Reads what a {@link MemoryWriter} wrote, in the same order. */
export class MemoryReader {
  private at = 0;

  constructor(private readonly numbers: Int32Array) {}

  /** The next number. */
  read(): number {
    return this.numbers[this.at++];
  }

  /** The next list. */
  readList(): number[] {
    return Array.from({ length: this.read() }, () => this.read());
  }
}
