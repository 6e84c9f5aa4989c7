const DIMENSIONS = 384;
const PLANTED_EVERY = 10;
const CLUSTER_SIZE = 200;

/**
 * Seeded chunks with ready vectors, of which every tenth lies near an earlier one, at a cosine from 0.95 to 0.99. The others
 * are "scattered" evenly, "clustered" by topic with a cosine of about 0.85 within one, or "crowded", all at about 0.8.
 */
export function plantedChunks(count, layout) {
  let state = 1;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const pick = (items) => items[Math.floor(random() * items.length)];
  const direction = () => normalise(new Float32Array(DIMENSIONS).map(() => random() + random() + random() - 1.5));
  const near = (vector, cosine) =>
    normalise(direction().map((noise, index) => cosine * vector[index] + Math.sqrt(1 - cosine ** 2) * noise));

  const topics = Array.from({ length: Math.ceil(count / CLUSTER_SIZE) }, direction);
  const layouts = { scattered: direction, clustered: () => near(pick(topics), 0.92), crowded: () => near(topics[0], 0.89) };
  const originals = [];
  return Array.from({ length: count }, (_, index) => {
    const isPlanted = index % PLANTED_EVERY === PLANTED_EVERY - 1;
    const embedding = isPlanted ? near(pick(originals), 0.952 + 0.038 * random()) : layouts[layout]();
    if (!isPlanted) originals.push(embedding);
    // In letters, since the guard would save chunks that differ in a number.
    const name = [...String(index)].map((digit) => 'bcdfghjklm'[digit]).join('');
    const text = `The keeper notes the weather and the passing ships in the logbook called zz${name}.`;
    // Hidden, since chunks that differ in a field are kept apart.
    return Object.defineProperty({ text, embedding }, 'isPlanted', { value: isPlanted });
  });
}

function normalise(vector) {
  const length = Math.sqrt(vector.reduce((sum, component) => sum + component ** 2, 0));
  return vector.map((component) => component / length);
}
