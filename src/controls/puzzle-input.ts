import { checkInputSize, decodePuzzle } from '../logic/puzzle/decode';
import { PuzzleError } from '../logic/puzzle/puzzle-error';
import type { Showcase } from '../logic/show/showcase';
import { byId, takesText } from './dom';

/** The texts of the bundled games, by the `data-sample` of their buttons. */
export type Samples = Readonly<Record<string, string>>;

/** A text box with more than this in it makes the whole page sluggish. */
const LONGEST_SHOWN = 100_000;

/** The ways a puzzle gets in: typed, pasted, picked, dropped or a sample. */
export function bindPuzzleInput(showcase: Showcase, samples: Samples): void {
  const box = byId<HTMLTextAreaElement>('puzzle-text');
  const picker = byId<HTMLInputElement>('puzzle-file');

  /** A text that is refused leaves the box and the game on screen as they were. */
  function open(text: string, fileName?: string): void {
    if (showcase.openPuzzle(text)) {
      showcase.scene = 'replay';
      box.value = text.length > LONGEST_SHOWN ? '' : text;
      box.closest('aside')?.scrollTo(0, 0);
    } else if (fileName) {
      showcase.problems = showcase.problems.map((problem) => `${fileName}: ${problem}`);
    }
  }

  async function openFile(file: File): Promise<void> {
    try {
      checkInputSize(file.size);
      open(decodePuzzle(new Uint8Array(await file.arrayBuffer())), file.name);
    } catch (error) {
      const cause = error instanceof PuzzleError ? error.message : 'The file could not be read.';
      showcase.problems = [`${file.name}: ${cause}`];
    }
  }

  byId('puzzle-load').addEventListener('click', () => open(box.value));
  for (const button of document.querySelectorAll<HTMLElement>('[data-sample]')) {
    button.addEventListener('click', () => open(samples[button.dataset.sample ?? '']));
  }
  picker.addEventListener('change', async () => {
    if (picker.files?.[0]) await openFile(picker.files[0]);
    // Otherwise picking the same file again, once mended, would be no change.
    picker.value = '';
  });

  addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text') ?? '';
    const isForPage = showcase.scene === 'replay' && !takesText(event.target);
    if (!isForPage && !(event.target === box && text.length > LONGEST_SHOWN)) return;
    event.preventDefault();
    open(text);
  });
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void openFile(file);
  });
}
