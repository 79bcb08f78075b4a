import { baton } from '../api/baton';
import { word } from '../texts';
import { Boundary } from '../ui/Boundary';
import { showDialog } from '../ui/Dialog';
import { joined, time } from '../ui/format';
import { Picture } from '../ui/Picture';
import type { OrderFile } from './dossier';

export const Photos = ({ file: { orderNo, photos } }: { file: OrderFile }) => (
  <div className="photos">
    {photos.map(({ photoId, takenBy, at }) => {
      const caption = joined(word(takenBy), time(at));
      const picture = (
        <Picture
          id={photoId}
          caption={caption}
          read={() => baton.download('/orders/{orderNo}/photos/{photoId}', { orderNo, photoId })}
        />
      );
      return (
        <figure key={photoId}>
          <Boundary>
            <button type="button" onClick={() => showDialog(caption, picture, { wide: true })}>
              {picture}
            </button>
          </Boundary>
          <figcaption>{caption}</figcaption>
        </figure>
      );
    })}
  </div>
);
