import { useSuspenseQuery } from '@tanstack/react-query';
import { ONCE } from '../api/queries';

/** Cockpit's content security policy refuses an image from a blob address. */
function asDataAddress(file: Blob) {
  const reader = new FileReader();
  reader.readAsDataURL(file);
  return new Promise<string>((resolve) => reader.addEventListener('load', () => resolve(reader.result as string)));
}

/** An image that needs a token, and so cannot be loaded by its address. */
export function Picture({ id, caption, read }: { id: string; caption: string; read: () => Promise<Blob> }) {
  const { data } = useSuspenseQuery({ queryKey: ['picture', id], queryFn: () => read().then(asDataAddress), ...ONCE });
  return <img src={data} alt={caption} />;
}
