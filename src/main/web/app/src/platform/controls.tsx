// The few elements of which all screens are made. Each file in this folder has a sibling for the web, named *.h5.
import { Button, Image, Input as Field, Picker, Text, Textarea, View } from '@tarojs/components';
import { type CSSProperties, type ReactNode, useEffect } from 'react';

import Taro from '@tarojs/taro';

interface Styled {
  className?: string;
  children?: ReactNode;
}

export const Box = ({
  className,
  style,
  children,
}: Styled & { style?: CSSProperties; role?: 'alert' | 'status' | 'dialog' }) => (
  <View className={className} style={style}>
    {children}
  </View>
);

export const Words = ({ className, children }: Styled) => <Text className={className}>{children}</Text>;

export const Press = ({
  className = '',
  disabled,
  label,
  onPress,
  children,
}: Styled & { disabled?: boolean; pressed?: boolean; label?: string; onPress: () => void }) => (
  <View
    className={`press ${className} ${disabled ? 'disabled' : ''}`}
    ariaRole="button"
    ariaLabel={label}
    onClick={() => disabled || onPress()}
  >
    {children}
  </View>
);

export interface InputProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  placeholder?: string;
  kind?: 'text' | 'phone' | 'digits' | 'decimal' | 'lines';
  maxLength?: number;
}

export function Input({ label, value, onChange, placeholder, kind = 'text', maxLength = 200 }: InputProps) {
  const common = {
    value,
    placeholder,
    maxlength: maxLength,
    ariaLabel: label,
    cursorSpacing: 80,
    onInput: ({ detail }: { detail: { value: string } }) => onChange(detail.value),
  };
  if (kind === 'lines') return <Textarea className="input lines" {...common} />;
  return (
    <Field
      className="input"
      type={({ text: 'text', phone: 'number', digits: 'number', decimal: 'digit' } as const)[kind]}
      {...common}
    />
  );
}

export interface SelectProps {
  label: string;
  value: string;
  options: (readonly [value: string, shown: string])[];
  onChange: (value: string) => void;
}

export function Select({ value, options, onChange }: SelectProps) {
  const index = Math.max(
    0,
    options.findIndex(([each]) => each === value),
  );
  return (
    <Picker
      range={options.map(([, shown]) => shown)}
      value={index}
      onChange={({ detail }) => onChange(options[Number(detail.value)]?.[0] ?? '')}
    >
      <View className="input select">{options[index]?.[1]}</View>
    </Picker>
  );
}

/** One that `fills` its box is cropped to it. */
export const Picture = ({
  className,
  src,
  fills,
}: {
  className: string;
  src: string;
  label: string;
  fills?: boolean;
}) => <Image className={className} src={src} mode={fills ? 'aspectFill' : 'aspectFit'} lazyLoad />;

/** WeChat draws the bar and its way back. */
export function TitleBar({ title }: { title: string; onBack?: () => void; backLabel: string }): ReactNode {
  useEffect(() => void Taro.setNavigationBarTitle({ title }), [title]);
  return null;
}

/** Only WeChat's own button may ask for a phone, and only this kind checks the number afresh. */
export const PhoneButton = ({ onCode, children }: Styled & { onCode: (code: string) => void }): ReactNode => (
  <Button
    className="button primary"
    openType="getRealtimePhoneNumber"
    onGetRealTimePhoneNumber={({ detail }) => detail.code && onCode(detail.code)}
  >
    {children}
  </Button>
);
