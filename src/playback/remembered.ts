/** Gives the last result again if the inputs are the very same, and otherwise makes a new one. */
export type Memo<Result> = (inputs: readonly unknown[], make: () => Result) => Result;

/** A memory of one result, which spares the work of making it in every frame. */
export function remembered<Result>(): Memo<Result> {
  let last: { inputs: readonly unknown[]; result: Result } | undefined;
  return (inputs, make) => {
    if (!last || !areSame(inputs, last.inputs)) last = { inputs, result: make() };
    return last.result;
  };
}

function areSame(some: readonly unknown[], others: readonly unknown[]): boolean {
  return some.length === others.length && some.every((each, index) => each === others[index]);
}
