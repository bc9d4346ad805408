/** A memory of one result, which is made again only when one of its inputs is no longer the same. */
export function remembered<Result>(): (inputs: readonly unknown[], make: () => Result) => Result {
  let last: { inputs: readonly unknown[]; result: Result } | undefined;
  return (inputs, make) => {
    const known = last?.inputs.length === inputs.length && last;
    if (known && inputs.every((input, index) => input === known.inputs[index])) return known.result;
    last = { inputs, result: make() };
    return last.result;
  };
}
