// The operator's name and colour, and Baton's clock.
import type { Schemas } from '@baton/client';
import { useQuery } from '@tanstack/react-query';
import { anyone, keeping } from './people';
import { kept } from './store';

export type Profile = Schemas['AppProfile'];

const profile = kept<Profile & { aheadMs: number }>('profile');

async function readProfile() {
  const asked = Date.now();
  const answer = await anyone.get('/app');
  // After a slow answer nobody knows when Baton read its clock.
  const isTimely = Date.now() - asked < 3000;
  return { ...answer, aheadMs: isTimely ? Date.parse(answer.now) - Date.now() : (profile.get()?.aheadMs ?? 0) };
}

export const useProfileQuery = () =>
  useQuery({
    ...keeping(profile, { queryKey: ['profile'], queryFn: readProfile }),
    staleTime: 600_000,
    refetchInterval: ({ state }) => (state.error ? 5000 : false),
  });

/** A page is drawn only once there is one. */
export const operator = () => profile.get() as Profile;

/** By Baton's clock, so that a phone that is set wrongly still reports true times. */
export const now = () => Date.now() + (profile.get()?.aheadMs ?? 0);

export const nowAsText = () => new Date(now()).toISOString();

/** The operator's day and time of day at this instant, as 2026-12-31T18:30. */
export function localTime(instant: number) {
  const offset = /[+-]\d\d:\d\d$/.exec(operator().now)?.[0] ?? 'Z';
  return new Date(instant - Date.parse(`1970-01-01T00:00:00${offset}`)).toISOString().slice(0, 16);
}
