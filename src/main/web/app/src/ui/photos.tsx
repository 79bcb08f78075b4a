import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Box, Picture, Press } from '../platform/controls';
import { addressOfPhoto, dropPhotos, takePhoto } from '../platform/device';
import { t } from '../texts';
import { showNews } from './news';

/** Far longer than a dead spot, and than anyone leaves a form open. */
const KEPT_FOR_MS = 7 * 86_400_000;

void dropPhotos((photo) => Date.now() - Number(photo.split('-').pop()) < KEPT_FOR_MS).catch(() => {});

/** A tap enlarges it. */
export function Photo({ id, read }: { id: string; read: () => string | Promise<Blob> }) {
  const [large, setLarge] = useState(false);
  const query = useQuery({
    queryKey: ['photo', id],
    queryFn: async () => addressOfPhoto(await read()),
    staleTime: 'static',
    refetchInterval: ({ state }) => state.error !== null && 5000,
  });
  return (
    <Press className="photo-frame" onPress={() => setLarge(!large)}>
      {query.data ? (
        <Picture className={large ? 'photo large' : 'photo'} src={query.data} label={t.common.photo} />
      ) : (
        <Box className="photo" />
      )}
    </Press>
  );
}

/** The photos stay on the phone until their form is sent. A new one replaces the oldest once there are enough. */
export function PhotosField({
  photos,
  most,
  onChange,
}: {
  photos: string[];
  most: number;
  onChange: (photos: string[]) => void;
}) {
  // Not an Action: some browsers never say that their file picker was closed, and the button would stay busy.
  const add = () =>
    takePhoto().then(
      (photo) => photo && onChange([...photos, photo].slice(-most)),
      () => showNews(t.common.notAPhoto),
    );
  return (
    <Box className="chips">
      {photos.map((photo) => (
        <Photo key={photo} id={photo} read={() => photo} />
      ))}
      <Press className="chip" onPress={() => void add()}>
        {photos.length < most ? t.common.addAPhoto : t.common.retake}
      </Press>
      {photos.length > 0 && (
        <Press className="chip" onPress={() => onChange(photos.slice(0, -1))}>
          {t.common.removePhoto}
        </Press>
      )}
    </Box>
  );
}

/** Each photo has a key of its own, so a second try adds none twice. */
export async function uploadAll(
  photos: string[],
  upload: (call: { file: string; key: string }) => Promise<{ photoId: string }>,
  key: string,
) {
  const ids: string[] = [];
  for (const file of photos) ids.push((await upload({ file, key: `${key}-${file.split('-').pop()}` })).photoId);
  return ids;
}
