/** Proposes which of the vectors added so far may be near another. */
export interface Candidates {
  add(id: number): void;
  near(id: number): Iterable<number>;
}

/** The little that is used of the package. */
export interface Usearch {
  Index: new (
    options: object,
  ) => {
    add(key: bigint, vector: Float32Array, threads: number): void;
    search(vector: Float32Array, count: number, threads: number): { keys: BigUint64Array };
  };
}

/**
 * The graph holds short sketches of the vectors. A near copy is still nearest there, and a graph of few dimensions is
 * both quicker and surer to find it.
 */
const SKETCH_DIMENSIONS = 32;
const CANDIDATES = 32;
/** Where all vectors are alike, as with models that give unrelated texts a cosine of 0.8, a near copy stands out less. */
const CROWDED = { meanCosine: 0.5, candidates: 96 };
/** With more, the graph would depend on their timing. */
const THREADS = 1;
const GRAPH = { metric: 'cos', quantization: 'i8', connectivity: 16, expansion_add: 48, expansion_search: 32 };

export function usearchCandidates({ Index }: Usearch, vectors: Float32Array[]): Candidates {
  const index = new Index({ ...GRAPH, dimensions: SKETCH_DIMENSIONS });
  const centre = centreOf(vectors);
  const meanCosine = centre.reduce((sum, component) => sum + component ** 2, 0);
  const count = meanCosine > CROWDED.meanCosine ? CROWDED.candidates : CANDIDATES;
  return {
    add: (id) => index.add(BigInt(id), sketch(vectors[id], centre), THREADS),
    near: (id) => Array.from(index.search(sketch(vectors[id], centre), count, THREADS).keys, Number),
  };
}

function centreOf(vectors: Float32Array[]): Float64Array {
  const sums = new Float64Array(vectors[0].length);
  for (const vector of vectors) {
    for (let index = 0; index < sums.length; index++) sums[index] += vector[index];
  }
  return sums.map((sum) => sum / vectors.length);
}

/** Folds what sets a vector apart from the centre into a few components, with scrambled signs. That keeps cosines about as they were. */
function sketch(vector: Float32Array, centre: Float64Array): Float32Array {
  const folded = new Float32Array(SKETCH_DIMENSIONS);
  for (let index = 0; index < vector.length; index++) {
    const sign = Math.imul(Math.imul(index, 0x9e3779b1) ^ (index << 7), 0x85ebca6b) < 0 ? -1 : 1;
    folded[index % SKETCH_DIMENSIONS] += sign * (vector[index] - centre[index]);
  }
  return folded;
}
