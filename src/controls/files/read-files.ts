import { looksLikeDrawing, parseDrawing } from '../../logic/colony/drawing';
import { PEEK_BYTES, recordingKind } from '../../logic/colony/recording';
import { InputError } from '../../logic/core/input-error';
import { checkSize, MAX_RECORDING_BYTES, readText } from '../../logic/core/text-stream';
import { MOST_COMPARED } from '../../logic/settings';
import { type Recording, RECORDING_READERS } from '../../playback/colony/recording';
import type { Notices } from '../../playback/notices';
import type { FileContent } from '../../playback/page/served-files';

/** A file is read in pieces of this size, between which the page answers. */
const PIECE_BYTES = 2 ** 17;

/**
 * Reads a puzzle, a drawing, or up to four logs and traces.
 *
 * @throws An {@link InputError} that begins with the name of the file at fault.
 */
export async function readFiles(files: readonly File[], notices: Notices): Promise<FileContent> {
  if (files.length > MOST_COMPARED) {
    throw new InputError(`${files.length} files: At most ${MOST_COMPARED} fit.`);
  }
  const recordings: Recording[] = [];
  for (const file of files) {
    const content = await naming(file, () => readFile(file, files.length === 1, notices));
    if (content.kind !== 'recordings') return content;
    recordings.push(...content.recordings);
  }
  return { kind: 'recordings', recordings };
}

/** Whether a text is a log, a trace or a drawing, and so no puzzle. */
export function isOfTheColony(text: string): boolean {
  return recordingKind(text.slice(0, PEEK_BYTES)) !== undefined || looksLikeDrawing(text);
}

/** Does some work on a file, and puts the file's name before any refusal. */
export async function naming<Result>(
  { name }: Pick<File, 'name'>,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    // The browser refuses a file that has changed or gone since it was picked.
    if (!(error instanceof InputError || error instanceof DOMException)) throw error;
    throw new InputError(`${name}: ${error.message}`);
  }
}

async function readFile(file: File, isAlone: boolean, notices: Notices): Promise<FileContent> {
  const kind = recordingKind(await readText(piecesOf(file, PEEK_BYTES, notices)));
  if (kind) {
    checkSize(file.size, MAX_RECORDING_BYTES);
    const recording = await RECORDING_READERS[kind](file.name, piecesOf(file, file.size, notices));
    return { kind: 'recordings', recordings: [recording] };
  }
  if (!isAlone) {
    throw new InputError('Only logs and traces open side by side. Open others one at a time.');
  }

  checkSize(file.size);
  const text = await readText(piecesOf(file, file.size, notices));
  if (file.size > PIECE_BYTES) {
    await new Promise<void>((resolve) => notices.announce(`Reading ${file.name}…`, resolve));
  }
  if (looksLikeDrawing(text)) return { kind: 'drawing', board: parseDrawing(text) };
  return { kind: 'puzzle', text };
}

/** The bytes of a file up to `end`, with a remark on how far they have come. */
async function* piecesOf(file: File, end: number, notices: Notices): AsyncGenerator<Uint8Array> {
  for (let at = 0; at < end; at += PIECE_BYTES) {
    if (at > 0) notices.tell(`Reading ${file.name}: ${Math.floor((100 * at) / file.size)}%`);
    const piece = file.slice(at, Math.min(end, at + PIECE_BYTES));
    yield new Uint8Array(await piece.arrayBuffer());
  }
}
