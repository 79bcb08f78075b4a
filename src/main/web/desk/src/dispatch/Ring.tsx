// Rings for a new urgent matter, on whichever page of the desk is open.
import { useQuery } from '@tanstack/react-query';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { t } from '../texts';
import { Button } from '../ui/Button';
import { overviewQuery, useChosenCampus } from './overview';

const STORED = 'baton.ring';
const CHIME_HZ = [880, 660, 880];

let speaker: AudioContext | undefined;
let heard: { campusId?: string; urgent: number; newest: number } | undefined;

function chime() {
  const audio = (speaker ??= new AudioContext());
  CHIME_HZ.forEach((frequency, beat) => {
    const at = audio.currentTime + beat * 0.25;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.4, at).exponentialRampToValueAtTime(0.001, at + 0.4);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 0.4);
  });
}

/** A browser keeps a page silent until someone has touched it. */
function onFirstTouch(update: () => void) {
  const listening = new AbortController();
  ['click', 'keyup'].forEach((event) => addEventListener(event, update, { signal: listening.signal }));
  return () => listening.abort();
}

export function RingButton() {
  const [on, setOn] = useState(localStorage.getItem(STORED) === 'on');
  const mayPlay = useSyncExternalStore(onFirstTouch, () => navigator.userActivation?.hasBeenActive ?? true);
  const campusId = useChosenCampus();
  const attention = useQuery({ ...overviewQuery({ campusId }), enabled: on }).data?.attention;

  useEffect(() => {
    if (!attention) return;
    // One matter may have replaced another, and an old one may have become urgent.
    const now = { campusId, urgent: attention.urgent, newest: Date.parse(attention.lastUrgentAt ?? '') || 0 };
    if (
      on &&
      mayPlay &&
      heard &&
      heard.campusId === campusId &&
      (now.urgent > heard.urgent || now.newest > heard.newest)
    )
      chime();
    heard = now;
  }, [attention, campusId, on, mayPlay]);

  function toggle() {
    if (on && !mayPlay) return;
    localStorage.setItem(STORED, on ? 'off' : 'on');
    setOn(!on);
    if (!on) chime();
  }
  const label = !on ? t.dispatch.ringIsOff : mayPlay ? t.dispatch.ringIsOn : t.dispatch.ringNeedsAClick;
  return (
    <Button pressed={on && mayPlay} onClick={toggle}>
      {label}
    </Button>
  );
}
