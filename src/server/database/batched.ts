import { DatabaseUnavailable } from './database.ts';

const LARGEST_BATCH = 200;

interface Waiting<In, Out> {
  readonly input: In;
  resolve(output: Out): void;
  reject(error: unknown): void;
}

/**
 * Lets simultaneous calls share one query or one commit. `work` gives an output for each input, in order.
 * A call never joins work that has already begun, so it sees everything committed before it was made.
 * Work that ends in a commit is worth waiting `gatherMs` for more calls to share it.
 */
export function batched<In, Out>(work: (inputs: In[]) => Promise<Out[]>, gatherMs = 0): (input: In) => Promise<Out> {
  const queue: Waiting<In, Out>[] = [];
  let busy = false;
  const schedule = (): unknown => (gatherMs > 0 ? setTimeout(drain, gatherMs) : setImmediate(drain));

  async function drain(): Promise<void> {
    const batch = queue.splice(0, LARGEST_BATCH);
    try {
      const outputs = await work(batch.map(({ input }) => input));
      for (const [index, { resolve }] of batch.entries()) resolve(outputs[index]!);
    } catch (error) {
      // Those who waited behind an outage would only wait as long again.
      if (error instanceof DatabaseUnavailable) batch.push(...queue.splice(0));
      for (const { reject } of batch) reject(error);
    }
    busy = queue.length > 0;
    if (busy) schedule();
  }

  return (input) =>
    new Promise((resolve, reject) => {
      queue.push({ input, resolve, reject });
      if (!busy) schedule();
      busy = true;
    });
}
