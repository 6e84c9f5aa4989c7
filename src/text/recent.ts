/** Remembers what `work` made of the latest texts, up to so many characters of them. Then it starts afresh, which costs less than keeping an order. */
export function rememberRecent<Result>(characters: number, work: (text: string) => Result): (text: string) => Result {
  let known = new Map<string, Result>();
  let held = 0;
  return (text) => {
    let result = known.get(text);
    if (result !== undefined) return result;
    result = work(text);
    if (held > characters) {
      // A cleared map would keep its contents until the next full collection.
      known = new Map();
      held = 0;
    }
    known.set(text, result);
    held += text.length;
    return result;
  };
}
