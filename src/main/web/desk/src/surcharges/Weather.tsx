// Each campus's weather stays in sight, since a forgotten one goes on charging.
import type { Schemas } from '@baton/client';
import { useSuspenseQuery } from '@tanstack/react-query';
import { baton } from '../api/baton';
import { useCampuses } from '../api/queries';
import { ask } from '../form/ask';
import { coded, optionalChoice } from '../form/fields';
import { clearing } from '../setup/saving';
import { t, word } from '../texts';
import { Button } from '../ui/Button';
import { joined } from '../ui/format';
import { conditionsWith } from './words';

async function askForTheWeather({ id, name, condition }: Schemas['Campus']) {
  const words = coded(...conditionsWith(...(await baton.get('/surcharge-table', {})).conditions, condition));
  ask({
    title: joined(t.dispatch.setWeather, name),
    about: [t.dispatch.aboutWeather],
    fields: { condition: optionalChoice(t.dispatch.weather, t.dispatch.usualWeather, words, condition) },
    async send(change) {
      await baton.put('/campuses/{id}', { params: { id }, body: clearing(change) });
      return {};
    },
  });
}

export function Weather() {
  const own = useCampuses();
  const { data } = useSuspenseQuery({
    queryKey: ['campuses'],
    queryFn: () => baton.all('/campuses'),
    refetchInterval: 30_000,
  });
  const campuses = data.filter(({ id, enabled }) => enabled && own.has(id));
  return (
    campuses.length > 0 && (
      <div className="weather">
        <span className="quiet">{t.dispatch.weather}</span>
        {campuses.map((campus) => (
          <Button key={campus.id} primary={campus.condition !== null} onClick={() => askForTheWeather(campus)}>
            {joined(campus.name, campus.condition ? word(campus.condition) : t.dispatch.usualWeather)}
          </Button>
        ))}
      </div>
    )
  );
}
