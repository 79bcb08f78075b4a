import { sentenceOf } from '../api/baton';

export const Fault = ({ error }: { error: unknown }) => (
  <p className="fault" role="alert">
    {sentenceOf(error)}
  </p>
);
