/** What the page has to tell the viewer. The latest of each kind replaces the one before. */
export class Notices {
  /** A passing remark, as an object so that the same words said twice are news twice. */
  status = { text: '' };
  /** Called after every change, which may come between frames. */
  onChange: (() => void) | undefined;
  /** Runs work once the page has been painted. */
  afterPaint = (work: () => void): void => work();
  private refused: readonly string[] = [];

  /** What was refused, a sentence each. They stay until they are mended or dismissed. */
  get problems(): readonly string[] {
    return this.refused;
  }

  set problems(sentences: readonly string[]) {
    this.refused = sentences;
    this.onChange?.();
  }

  addProblem(text: string): void {
    this.problems = [...this.problems, text];
  }

  /** Says what is about to hold the page up, and then does it. */
  announce(text: string, work: () => void): void {
    this.tell(text);
    this.afterPaint(() => {
      this.tell('');
      work();
    });
  }

  tell(text: string): void {
    this.status = { text };
    this.onChange?.();
  }
}
