import { useEffect, useState } from 'react';

const DOUBLE_TAP_MS = 800;

/** False for a moment after `place` has changed, so that a second tap cannot hit the button that has just moved there. */
export function useSettled(place: string) {
  const [settled, setSettled] = useState(place);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(place), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, [place]);
  return settled === place;
}
