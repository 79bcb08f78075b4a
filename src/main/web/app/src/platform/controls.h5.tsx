// Plain elements, so that keyboards, screen readers and autofill work.
import { useEffect } from 'react';

import type * as mini from './controls';

export const Box: typeof mini.Box = (props) => <div {...props} />;

export const Words: typeof mini.Words = (props) => <span {...props} />;

export const Press: typeof mini.Press = ({ className = '', disabled, pressed, label, onPress, children }) => (
  <button
    type="button"
    className={`press ${className} ${disabled ? 'disabled' : ''}`}
    disabled={disabled}
    aria-pressed={pressed}
    aria-label={label}
    onClick={onPress}
  >
    {children}
  </button>
);

export const Input: typeof mini.Input = ({ label, onChange, kind = 'text', maxLength = 200, ...rest }) => {
  const common = {
    ...rest,
    maxLength,
    'aria-label': label,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
  if (kind === 'lines') return <textarea className="input lines" {...common} />;
  return (
    <input
      className="input"
      inputMode={({ text: 'text', phone: 'tel', digits: 'numeric', decimal: 'decimal' } as const)[kind]}
      autoComplete={kind === 'phone' ? 'tel' : 'off'}
      {...common}
    />
  );
};

export const Select: typeof mini.Select = ({ label, value, options, onChange }) => (
  <select className="input select" aria-label={label} value={value} onChange={({ target }) => onChange(target.value)}>
    {options.map(([each, shown]) => (
      <option key={each} value={each}>
        {shown}
      </option>
    ))}
  </select>
);

export const Picture: typeof mini.Picture = ({ className, src, label }) => (
  <img className={className} src={src} alt={label} loading="lazy" />
);

export const TitleBar: typeof mini.TitleBar = ({ title, onBack, backLabel }) => {
  useEffect(() => void (document.title = title), [title]);
  return (
    <header className="title-bar">
      {onBack && (
        <Press className="back" label={backLabel} onPress={onBack}>
          ‹
        </Press>
      )}
      <h1 className="title">{title}</h1>
    </header>
  );
};

export const PhoneButton: typeof mini.PhoneButton = () => null;
