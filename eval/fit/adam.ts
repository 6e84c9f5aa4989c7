const MOMENTUM = 0.9;
const MEMORY = 0.999;

/** Numbers that are fitted by the Adam method, in which each takes steps that suit the size of its recent gradients. */
export class Adam {
  readonly gradients: Float64Array;
  private readonly means: Float64Array;
  private readonly squares: Float64Array;
  /** How much of the two running means is still their start of 0. */
  private meanStart = 1;
  private squareStart = 1;

  /** `shrinkage` pulls every value towards 0, so that no one signal is relied on alone. */
  constructor(
    readonly values: Float64Array,
    private readonly shrinkage: number,
  ) {
    this.gradients = new Float64Array(values.length);
    this.means = new Float64Array(values.length);
    this.squares = new Float64Array(values.length);
  }

  /** Takes one step down the gradients, and clears them. */
  step(rate: number): void {
    const { values, gradients, means, squares, shrinkage } = this;
    this.meanStart *= MOMENTUM;
    this.squareStart *= MEMORY;
    const size = (rate * Math.sqrt(1 - this.squareStart)) / (1 - this.meanStart);
    for (let at = 0; at < values.length; at++) {
      const gradient = gradients[at] + shrinkage * values[at];
      means[at] = MOMENTUM * means[at] + (1 - MOMENTUM) * gradient;
      squares[at] = MEMORY * squares[at] + (1 - MEMORY) * gradient * gradient;
      values[at] -= (size * means[at]) / (Math.sqrt(squares[at]) + 1e-8);
      // Arithmetic on numbers that have all but reached 0 is many times slower.
      if (Math.abs(values[at]) < 1e-30) values[at] = means[at] = 0;
    }
    gradients.fill(0);
  }
}
