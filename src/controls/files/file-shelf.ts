import { InputError } from '../../logic/core/input-error';
import type { Notices } from '../../playback/notices';
import type { FileContent } from '../../playback/page/served-files';
import type { FileSet } from '../../playback/page/state';
import { readFiles } from './read-files';

/** Finds the files that the page's state names: on the server, or among those that were picked. */
export class FileShelf {
  /**
   * Copies of what was picked, so that Back finds it even if the viewer has saved
   * over it since.
   */
  private readonly picked = new Map<number, readonly File[]>();

  constructor(private readonly notices: Notices) {}

  /** Keeps files that the viewer picked, until the page is closed or reloaded. */
  async keep(files: readonly File[]): Promise<FileSet> {
    const copy = async (file: File): Promise<File> =>
      new File([await file.arrayBuffer()], file.name);
    const copies = await Promise.all(files.map(copy));
    // The history outlives a reload, so a number that counted from 1 would be met again.
    const pick = Math.random();
    this.picked.set(pick, copies);
    return { names: files.map(({ name }) => name).join('/'), pick };
  }

  /**
   * Reads a set of files.
   *
   * @throws An {@link InputError} if one is gone or is refused.
   */
  async read({ names, pick }: FileSet): Promise<FileContent> {
    if (pick === undefined) {
      return readFiles(await Promise.all(names.split('/').map(fetchServed)), this.notices);
    }
    const files = this.picked.get(pick);
    if (!files) {
      throw new InputError(`${names} is gone, as a reload cannot read it. Open it again.`);
    }
    return readFiles(files, this.notices);
  }
}

async function fetchServed(name: string): Promise<File> {
  const response = await fetch(`files/${encodeURIComponent(name)}`).catch(() => undefined);
  if (response?.ok) return new File([await response.blob()], name);
  throw new InputError(
    `${name}: It cannot be read. Is it still there, and is "snakes play" running?`,
  );
}
