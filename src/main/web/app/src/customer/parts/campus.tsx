import type { Schemas } from '@baton/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { customer } from '../../api/people';
import { useStore } from '../../api/store';
import { t } from '../../texts';
import { Card, Empty, Loaded, MenuItem } from '../../ui/parts';

export const useCampuses = () =>
  useQuery({
    queryKey: ['CUSTOMER', 'campuses'],
    queryFn: async () => (await customer.all('/campuses')).filter(({ enabled }) => enabled),
    refetchInterval: false,
  });

export const chosenCampus = () => customer.kept<string>('campus');

/** The one that the customer has chosen, or the only one. */
export const campusAmong = (campuses: Schemas['Campus'][]) =>
  campuses.length === 1 ? campuses[0] : campuses.find(({ id }) => id === chosenCampus().get());

export const chooseCampus = (id: string) => chosenCampus().set(id);

export const CampusList = ({ campuses, onChosen }: { campuses: Schemas['Campus'][]; onChosen?: () => void }) => (
  <>
    {campuses.map(({ id, name }) => (
      <MenuItem key={id} onPress={() => [chooseCampus(id), onChosen?.()]}>
        {name}
      </MenuItem>
    ))}
  </>
);

/** Asks for the campus once, and then shows its content. */
export function OnCampus({ children }: { children: (campus: Schemas['Campus']) => ReactNode }) {
  useStore();
  return (
    <Loaded query={useCampuses()}>
      {(campuses) => {
        const campus = campusAmong(campuses);
        if (campus) return children(campus);
        return campuses.length === 0 ? (
          <Empty>{t.customer.noCampus}</Empty>
        ) : (
          <Card title={t.customer.whichCampus}>
            <CampusList campuses={campuses} />
          </Card>
        );
      }}
    </Loaded>
  );
}
