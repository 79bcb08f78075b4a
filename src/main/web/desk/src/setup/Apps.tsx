import type { Schemas } from '@baton/client';
import { baton } from '../api/baton';
import { useRead } from '../api/queries';
import { ask } from '../form/ask';
import { Filters } from '../form/Controls';
import { type Fields, longText, optionalFile, optionalText, text } from '../form/fields';
import { FieldFault, onlyChanged } from '../form/values';
import { t } from '../texts';
import { Button } from '../ui/Button';
import { Card } from '../ui/Card';
import { Details } from '../ui/labels';
import { changing, clearing, type Target } from './saving';
import { showSignIn } from './signIn';

type Change = Schemas['AppSettingsChange'];

const LOGO_PIXELS = 112;

const TARGET: Target<Schemas['AppSettings'], Change> = {
  path: '/app-settings',
  read: () => baton.read('/app-settings'),
  put: (body, how) => baton.put('/app-settings', { body, ...how }),
};

/** Small enough to travel with every app's first request. */
async function asLogo(file: File) {
  const picture = await createImageBitmap(file).catch(() =>
    Promise.reject(new FieldFault('logo', t.setup.notAPicture)),
  );
  const scale = LOGO_PIXELS / Math.max(picture.width, picture.height);
  const canvas = Object.assign(document.createElement('canvas'), {
    width: Math.ceil(picture.width * scale),
    height: Math.ceil(picture.height * scale),
  });
  canvas.getContext('2d')?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL('image/png');
}

async function askToEditApps() {
  const opened = await TARGET.read();
  const old = opened.record;
  const fields: Fields<Omit<Change, 'logo'> & { logo?: File }> = {
    name: text(t.setup.name, old.name),
    colour: text(t.setup.colour, old.colour, { type: 'color' }),
    logo: optionalFile(t.setup.logo, 'image/*'),
    helpPhone: optionalText(t.setup.helpPhone, old.helpPhone, { type: 'tel' }),
    url: optionalText(t.setup.appAddress, old.url, { hint: t.setup.appAddressHint }),
    mapKey: optionalText(t.setup.mapKey, old.mapKey, { hint: t.setup.mapKeyHint }),
    terms: longText(t.setup.terms, old.terms),
  };
  const save = changing(TARGET, opened, fields);
  ask({
    title: t.setup.appLook,
    fields,
    async send(values, attempt, changed) {
      const { logo: file, ...change } = onlyChanged(values, changed);
      await save({ ...clearing(change), logo: file && (await asLogo(file)) }, attempt, changed);
      return {};
    },
  });
}

export function Apps() {
  const { name, colour, logo, helpPhone, url, mapKey, terms } = useRead('/app-settings');
  const open = (
    <a href={`${url ?? ''}/app/`} target="_blank" rel="noreferrer">
      {t.setup.openTheApp}
    </a>
  );
  return (
    <>
      <Card
        title={t.setup.appLook}
        tools={
          <>
            {open}
            <Button onClick={askToEditApps}>{t.setup.edit}</Button>
          </>
        }
      >
        <Details
          rows={[
            [t.setup.name, name],
            [t.setup.colour, <span className="swatch" style={{ background: colour }} />],
            [t.setup.logo, logo && <img src={logo} alt={name} height={56} />],
            [t.setup.helpPhone, helpPhone ?? '—'],
            [t.setup.appAddress, url ?? '—'],
            [t.setup.mapKey, mapKey ?? '—'],
            [t.setup.terms, <div className="scrolling">{terms ?? '—'}</div>],
          ]}
        />
      </Card>
      <Card title={t.setup.customersSignIn}>
        <p className="quiet">{t.setup.aboutCustomersSignIn}</p>
        <Filters
          fields={{ id: text(t.setup.customersId) }}
          submit={t.setup.signIn}
          onChange={({ id }) => showSignIn({ role: 'CUSTOMER', id, name: id })}
        />
      </Card>
    </>
  );
}
