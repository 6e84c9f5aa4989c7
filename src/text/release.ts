import { MessageChannel } from 'node:worker_threads';

const nowhere = new MessageChannel().port1;
nowhere.close();

/**
 * Frees a buffer at once, and leaves every view of it empty. What is transferred to a closed port is dropped.
 * V8 would let up to 64 MB of dead buffers pile up in each thread, and the system allocator seldom gives that back.
 */
export function release({ buffer, byteLength }: ArrayBufferView): void {
  if (buffer instanceof ArrayBuffer && buffer.byteLength === byteLength) nowhere.postMessage(undefined, [buffer]);
}
