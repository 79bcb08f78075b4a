import { useSuspenseQuery } from '@tanstack/react-query';
import { baton } from '../api/baton';
import { ONCE } from '../api/queries';
import { word } from '../texts';
import { Boundary } from '../ui/Boundary';
import { showDialog } from '../ui/Dialog';
import { joined, time } from '../ui/format';
import type { OrderFile } from './dossier';

/** A photo needs a token, and Cockpit's content security policy refuses an image from a blob address. */
async function asDataAddress(orderNo: string, photoId: string) {
  const reader = new FileReader();
  reader.readAsDataURL(await baton.download('/orders/{orderNo}/photos/{photoId}', { orderNo, photoId }));
  return new Promise<string>((resolve) => reader.addEventListener('load', () => resolve(reader.result as string)));
}

function Photo({ orderNo, photoId, caption }: { orderNo: string; photoId: string; caption: string }) {
  const { data } = useSuspenseQuery({
    queryKey: ['photo', photoId],
    queryFn: () => asDataAddress(orderNo, photoId),
    ...ONCE,
  });
  const image = <img src={data} alt={caption} />;
  return (
    <button type="button" onClick={() => showDialog(caption, image, { wide: true })}>
      {image}
    </button>
  );
}

export const Photos = ({ file: { orderNo, photos } }: { file: OrderFile }) => (
  <div className="photos">
    {photos.map(({ photoId, takenBy, at }) => {
      const caption = joined(word(takenBy), time(at));
      return (
        <figure key={photoId}>
          <Boundary>
            <Photo orderNo={orderNo} photoId={photoId} caption={caption} />
          </Boundary>
          <figcaption>{caption}</figcaption>
        </figure>
      );
    })}
  </div>
);
