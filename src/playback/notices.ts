/** Something that was refused or went wrong, in a sentence. */
export interface Problem {
  /** What it is about, such as the name of a setting. Each topic has at most one problem. */
  readonly topic: string;
  readonly text: string;
}

/**
 * Holds the page's messages to the viewer. A problem stays until it is closed, and a remark fades.
 */
export class Notices {
  problems: readonly Problem[] = [];
  /** It is an object, so that the same words said twice are two remarks. */
  remark = { text: '' };
  /** Called after every change, which may come between two frames. */
  onChange: (() => void) | undefined;
  /** Runs some work once the page has been painted. */
  afterPaint = (work: () => void): void => work();

  /** The sentence that stands on a topic, if there is one. */
  problemWith(topic: string): string | undefined {
    return this.problems.find((problem) => problem.topic === topic)?.text;
  }

  /** Shows a problem, in place of any earlier one on its topic. */
  report(topic: string, text: string): void {
    this.withdraw(topic);
    this.show([...this.problems, { topic, text }]);
  }

  /** Takes away the problem on a topic, once it is mended. */
  withdraw(topic: string): void {
    if (this.problemWith(topic) === undefined) return;
    this.show(this.problems.filter((problem) => problem.topic !== topic));
  }

  /** Takes away every problem. */
  withdrawAll(): void {
    this.show([]);
  }

  /** Makes a remark, in place of the last. */
  tell(text: string): void {
    this.remark = { text };
    this.onChange?.();
  }

  /** Says what is about to hold the page up, and then does it. */
  announce(text: string, work: () => void): void {
    this.tell(text);
    this.afterPaint(() => {
      this.tell('');
      work();
    });
  }

  private show(problems: readonly Problem[]): void {
    this.problems = problems;
    this.onChange?.();
  }
}
