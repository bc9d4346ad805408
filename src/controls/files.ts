import { looksLikeDrawing, parseDrawing } from '../logic/colony/drawing';
import { readLog } from '../logic/colony/log/read';
import { PEEK_BYTES, recordingKind } from '../logic/colony/recording';
import { readTrace } from '../logic/colony/trace/read';
import { InputError } from '../logic/core/input-error';
import { counted } from '../logic/core/numbers';
import { checkSize, MAX_RECORDING_BYTES, readText } from '../logic/core/text-stream';
import { MOST_COMPARED } from '../logic/settings';
import type { ColonyPlayback } from '../playback/colony/colony-playback';
import type { Recording } from '../playback/colony/match';
import { byId, type Refresh, takesText, whenChanged } from './common/dom';
import type { PuzzleForm } from './replay/puzzle-form';

/** A file is read in pieces of this size, between which the page answers. */
const PIECE_BYTES = 2 ** 17;
const READERS = { log: readLog, trace: readTrace };
const ONE_AT_A_TIME = 'Only logs and traces open side by side. Open others one at a time.';

/**
 * Opens a puzzle, a board, or up to four logs and traces: picked, dropped, pasted, or served by
 * `snakes play`. Then it calls `wake`. A refusal leaves the game in view as it is.
 */
export function acceptFiles(
  colony: ColonyPlayback,
  puzzles: PuzzleForm,
  wake: () => void,
): Refresh {
  const { address } = colony;
  const { notices } = address;
  const picker = byId<HTMLInputElement>('file');

  async function* piecesOf(file: File, end = file.size): AsyncGenerator<Uint8Array> {
    for (let at = 0; at < end; at += PIECE_BYTES) {
      if (at > 0) notices.tell(`Reading ${file.name}: ${Math.floor((100 * at) / file.size)}%`);
      yield new Uint8Array(await file.slice(at, Math.min(end, at + PIECE_BYTES)).arrayBuffer());
    }
  }

  /** Returns a recording, and opens any other file at once. */
  async function read(file: File, isAlone: boolean): Promise<Recording[]> {
    const kind = recordingKind(await readText(piecesOf(file, PEEK_BYTES)));
    if (!kind && !isAlone) throw new InputError(ONE_AT_A_TIME);
    checkSize(file.size, kind && MAX_RECORDING_BYTES);
    if (kind) return [{ ...(await READERS[kind](piecesOf(file))), name: file.name }];
    const text = await readText(piecesOf(file));
    if (file.size > PIECE_BYTES) {
      await new Promise<void>((go) => notices.announce(`Reading ${file.name}…`, go));
    }
    // A served drawing keeps its name in the address, so that a reload reads it again.
    if (looksLikeDrawing(text)) {
      colony.openBoard(parseDrawing(text), { scene: 'colony', files: colony.unread });
    } else puzzles.open(text, file.name);
    return [];
  }

  async function open(files: readonly (File | string)[], served?: string): Promise<void> {
    const recordings: Recording[] = [];
    let name = `${files.length} files`;
    try {
      if (files.length > MOST_COMPARED) throw new InputError(`At most ${MOST_COMPARED} fit.`);
      for (const source of files) {
        name = typeof source === 'string' ? source : source.name;
        const file = typeof source === 'string' ? await fetched(source) : source;
        recordings.push(...(await read(file, files.length === 1)));
      }
      if (recordings.length > 0) {
        colony.openRecordings(recordings, served);
        notices.tell(recordings.map(verdictOn).join(' '));
      }
    } catch (error) {
      if (!(error instanceof InputError || error instanceof DOMException)) throw error;
      notices.problems = [`${name}: ${error.message}`];
    }
    if (colony.unread === served && served) colony.openRecordings([], served);
    wake();
  }

  puzzles.openOther = (text) => {
    if (!recordingKind(text.slice(0, PEEK_BYTES)) && !looksLikeDrawing(text)) return false;
    void open([new File([text], 'The pasted text')]);
    return true;
  };
  picker.addEventListener('change', async () => {
    await open([...(picker.files ?? [])]);
    // Otherwise picking the same file again, once mended, would be no change.
    picker.value = '';
  });
  addEventListener('paste', ({ target, clipboardData }) => {
    const text = clipboardData?.getData('text');
    if (text && !takesText(target)) void open([new File([text], 'The pasted text')]);
  });
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files') || !takesText(event.target)) {
      event.preventDefault();
    }
  });
  addEventListener('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    const text = event.dataTransfer?.getData('text');
    if (files.length === 0 && (!text || takesText(event.target))) return;
    event.preventDefault();
    void open(files.length > 0 ? files : [new File([text ?? ''], 'The dropped text')]);
  });
  const openServed = ({ unread } = colony): unknown => unread && open(unread.split('/'), unread);
  return whenChanged(() => [colony.unread], openServed);
}

function verdictOn({ name, findings: { fouls, foulCount } }: Recording): string {
  if (foulCount === 0) return `${name} has no foul.`;
  return `${name} has ${counted(foulCount, 'foul')}, and J goes there. ${fouls[0].message}`;
}

async function fetched(name: string): Promise<File> {
  const response = await fetch(`files/${encodeURIComponent(name)}`).catch(() => undefined);
  if (response?.ok) return new File([await response.blob()], name);
  throw new InputError('It cannot be read. Is it still there, and is "snakes play" running?');
}
