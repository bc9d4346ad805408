import { getSystemErrorMap } from 'node:util';

/** Bad input or usage. The user sees its message and nothing else. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
}

/** The system's plain words for a failed call, such as "permission denied". Rethrows a bug. */
export function systemReason(error: unknown): string {
  const known = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0);
  if (!known) throw error;
  const [code, reason] = known;
  return code === 'EISDIR' ? 'it is a directory' : reason;
}
