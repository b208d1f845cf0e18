/** A slow download may take as long as it needs, but not fall silent for longer than this. */
const SILENCE_MS = 15_000;
const RETRY_MS = 600;

async function downloadOnce(
  url: string,
  silence: AbortController,
  onProgress: (share: number) => void,
): Promise<Blob | undefined> {
  const watch = (): ReturnType<typeof setTimeout> => setTimeout(() => silence.abort(), SILENCE_MS);
  let timer = watch();
  try {
    const response = await fetch(url, { signal: silence.signal });
    if (response.status === 404) return undefined;
    if (!response.ok) throw new Error(`The picture was answered with status ${response.status}`);
    const length = Number(response.headers.get('content-length')) || Number.POSITIVE_INFINITY;
    const reader = response.body!.getReader();
    const parts: Uint8Array<ArrayBuffer>[] = [];
    for (let received = 0, part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(timer);
      timer = watch();
      parts.push(part.value);
      received += part.value.length;
      onProgress(Math.min(received / length, 1));
    }
    return new Blob(parts);
  } finally {
    clearTimeout(timer);
  }
}

/** Resolves to nothing for a file that does not exist. A request that fails outright is made once more. */
export function download(url: string, onProgress: (share: number) => void): Promise<Blob | undefined> {
  const silence = new AbortController();
  return downloadOnce(url, silence, onProgress).catch(async (error) => {
    if (silence.signal.aborted) throw error;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    return downloadOnce(url, silence, onProgress);
  });
}
