import { InputError } from '../../logic/core/input-error';
import { openDrawing, openRecordings } from '../../playback/page/colony-actions';
import type { Page } from '../../playback/page/page';
import { byId, takesText } from '../common/dom';
import type { PuzzleForm } from '../replay/puzzle-form';
import type { FileShelf } from './file-shelf';
import { isOfTheColony, naming, readFiles } from './read-files';

const PASTED = 'The pasted text';

/**
 * Opens what the viewer picks, drops or pastes, and then calls `wake`. A refusal leaves the game in
 * view as it is.
 */
export function acceptFiles(
  page: Page,
  shelf: FileShelf,
  form: PuzzleForm,
  wake: () => void,
): void {
  async function show(files: readonly File[]): Promise<void> {
    const content = await readFiles(files, page.notices);
    const [first] = files;
    if (content.kind === 'drawing') openDrawing(page, content.board);
    else if (content.kind === 'puzzle') {
      await naming(first, () => form.open(content.text, first.name));
    } else openRecordings(page, await naming(first, () => shelf.keep(files)), content.recordings);
  }

  async function open(files: readonly File[]): Promise<void> {
    try {
      if (files.length > 0) await show(files);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      page.notices.report('file', error.message);
    }
    wake();
  }

  const openText = (text: string, name: string): void => void open([new File([text], name)]);
  form.openOther = (text) => {
    const isOther = isOfTheColony(text);
    if (isOther) openText(text, PASTED);
    return isOther;
  };
  acceptPicks(open);
  acceptPastes((text) => openText(text, PASTED));
  acceptDrops(open, (text) => openText(text, 'The dropped text'));
}

function acceptPicks(open: (files: File[]) => Promise<void>): void {
  const picker = byId<HTMLInputElement>('file');
  picker.addEventListener('change', async () => {
    await open([...(picker.files ?? [])]);
    // Otherwise picking the same file again, once mended, would be no change.
    picker.value = '';
  });
}

function acceptPastes(open: (text: string) => void): void {
  addEventListener('paste', ({ target, clipboardData }) => {
    const text = clipboardData?.getData('text');
    if (text && !takesText(target)) open(text);
  });

  // A finger can paste only into a field, so the drawer has one for that.
  const box = byId<HTMLTextAreaElement>('paste');
  box.addEventListener('input', () => {
    const isTyped = box.value.length <= 1;
    if (!isTyped) open(box.value);
    box.value = '';
    box.blur();
  });
}

/** Files may be dropped anywhere. Text that is dropped on a field belongs to the field. */
function acceptDrops(open: (files: File[]) => unknown, openText: (text: string) => void): void {
  const isOurs = ({ dataTransfer, target }: DragEvent): boolean =>
    Boolean(dataTransfer?.types.includes('Files')) || !takesText(target);
  addEventListener('dragover', (event) => {
    if (isOurs(event)) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    if (!event.dataTransfer || !isOurs(event)) return;
    event.preventDefault();
    const files = [...event.dataTransfer.files];
    const text = event.dataTransfer.getData('text');
    if (files.length > 0) open(files);
    else if (text) openText(text);
  });
}
