/** A text or its bytes as a file that is read in pieces of `size` bytes. */
export async function* chunksOf(content: string | Buffer, size = 4096) {
  const bytes = Buffer.from(content);
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}
