/** A number from 0 to 1 that looks random, yet needs no state and no share in the food's numbers. */
export function whim(a: number, b: number): number {
  let bits = Math.imul(a + 1, 0x9e3779b1) ^ Math.imul(b + 1, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  return (Math.imul(bits ^ (bits >>> 12), 0x297a2d39) >>> 8) / 2 ** 24;
}
