/** Work out one result for each key, which is the first argument unless told. It is then shared. */
export function memoized<Given extends unknown[], Result>(
  work: (...given: Given) => Result,
  keyOf: (...given: Given) => unknown = (...given) => given[0],
): (...given: Given) => Result {
  const known = new Map<unknown, Result>();
  return (...given) => {
    const key = keyOf(...given);
    let result = known.get(key);
    if (result === undefined) known.set(key, result = work(...given));
    return result;
  };
}
