import { AI_NAMES } from '../logic/ai/strategies';
import { looksLikeDrawing, parseDrawing } from '../logic/colony/drawing';
import { recordingKind } from '../logic/colony/recording';
import { readTrace } from '../logic/colony/trace';
import { InputError } from '../logic/core/input-error';
import { checkSize, MAX_RECORDING_BYTES, readText } from '../logic/core/text-stream';
import { MOST_COMPARED } from '../logic/settings';
import type { ColonyPlayback } from '../playback/colony/colony-playback';
import type { PuzzleForm } from './replay/puzzle-form';
import { byId, takesText } from './shared/dom';

/** The start of a file is enough to tell a trace, which may be too large to read whole. */
const PEEK_BYTES = 4096;
/** A trace is read in pieces of this size, between which the page answers. */
const PIECE_BYTES = 2 ** 19;

/** Opens a puzzle, a board or a trace that is picked, dropped or pasted, and then calls `wake`. */
export function acceptFiles(colony: ColonyPlayback, puzzles: PuzzleForm, wake: () => void): void {
  const { address } = colony;
  const { notices } = address;
  const picker = byId<HTMLInputElement>('file');

  async function* piecesOf(file: File, end = file.size): AsyncGenerator<Uint8Array> {
    for (let at = 0; at < end; at += PIECE_BYTES) {
      if (at > 0) notices.tell(`Reading ${file.name}: ${Math.floor((100 * at) / file.size)}%`);
      yield new Uint8Array(await file.slice(at, Math.min(end, at + PIECE_BYTES)).arrayBuffer());
    }
  }

  async function openTrace(file: File): Promise<void> {
    if (file.size > MAX_RECORDING_BYTES) {
      throw new InputError(
        `The trace is above the page's limit of ${MAX_RECORDING_BYTES / 2 ** 20} MB. "snakes check" takes any size.`,
      );
    }
    const trace = await readTrace(piecesOf(file));
    address.change({ scene: 'colony' });
    const rivals = address.settings.compare?.slice(1 - MOST_COMPARED) ?? [];
    const name = AI_NAMES.some((ai) => ai === trace.ai)
      ? `Your ${trace.ai}`
      : trace.ai || file.name;
    colony.openRecording({ name, trace, rivals });
    notices.tell(`Playing ${file.name}. V sets our AIs beside it.`);
  }

  async function open(file: File): Promise<void> {
    try {
      if (recordingKind(await readText(piecesOf(file, PEEK_BYTES))) === 'trace') {
        return await openTrace(file);
      }
      checkSize(file.size);
      const text = await readText(piecesOf(file));
      if (file.size > PIECE_BYTES) {
        await new Promise<void>((go) => notices.announce(`Reading ${file.name}…`, go));
      }
      if (looksLikeDrawing(text)) colony.openBoard(parseDrawing(text), { scene: 'colony' });
      else puzzles.open(text, file.name);
    } catch (error) {
      if (!(error instanceof InputError || error instanceof DOMException)) throw error;
      notices.problems = [`${file.name}: ${error.message}`];
    } finally {
      wake();
    }
  }

  picker.addEventListener('change', async () => {
    if (picker.files?.[0]) await open(picker.files[0]);
    // Otherwise picking the same file again, once mended, would be no change.
    picker.value = '';
  });
  addEventListener('paste', ({ target, clipboardData }) => {
    const text = clipboardData?.getData('text');
    if (text && !takesText(target)) void open(new File([text], 'The pasted text'));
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
    if (files.length > 1) {
      notices.problems = [`${files.length} files were dropped. Drop one at a time.`];
    } else void open(files.at(0) ?? new File([text ?? ''], 'The dropped text'));
  });
}
