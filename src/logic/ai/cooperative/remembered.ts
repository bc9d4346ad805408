/** The value that a map has for a key. If it has none, one is worked out and kept there. */
export function remembered<Key, Value>(
  map: Map<Key, Value>,
  key: Key,
  workOut: () => Value,
): Value {
  const known = map.get(key);
  if (known !== undefined) return known;
  const value = workOut();
  map.set(key, value);
  return value;
}
