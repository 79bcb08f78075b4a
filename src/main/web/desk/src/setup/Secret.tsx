import { Labelled } from '../form/fields';

/** Selected at a touch. The clipboard's own API is missing on plain HTTP. */
export const Secret = ({ about, secret }: { about: string; secret: string }) => (
  <Labelled label={about}>
    <textarea
      className="form-control secret"
      readOnly
      rows={2}
      value={secret}
      onFocus={({ currentTarget }) => currentTarget.select()}
    />
  </Labelled>
);
