import Phaser from 'phaser';

type Tween = Phaser.Tweens.Tween;

/** The tweens of one board, which can all be ended at once when the game jumps. */
export class Tweens {
  private readonly running = new Set<Tween>();

  constructor(private readonly scene: Phaser.Scene) {}

  /** Whether any is under way. */
  get areRunning(): boolean {
    return this.running.size > 0;
  }

  /** Starts a tween. */
  run(config: Phaser.Types.Tweens.TweenBuilderConfig): Tween {
    const tween = this.scene.tweens.add(config);
    this.running.add(tween);
    tween.once(Phaser.Tweens.Events.TWEEN_COMPLETE, () => this.running.delete(tween));
    return tween;
  }

  /** Whether a tween is one of those under way. */
  has(tween: Tween | undefined): tween is Tween {
    return tween !== undefined && this.running.has(tween);
  }

  /** Ends them all, each with its `onComplete`. */
  completeAll(): void {
    for (const tween of this.running) tween.complete();
  }
}
