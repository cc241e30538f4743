// The reader's guesses about a file, as controls that overrule them.
import type { Dialect, ErrorData, ReadOptions } from 'credence';
import type { ReactNode } from 'react';
import { type Choice, Select } from './fields';

type Setting = 'encoding' | 'separator' | 'decimal' | 'header';

const CONTROLS: { [Key in Setting]: { label: string; choices: Choice<ReadOptions[Key]>[] } } = {
  encoding: {
    label: 'Encoding',
    choices: [
      { value: 'utf-8', label: 'UTF-8' },
      { value: 'utf-16le', label: 'UTF-16' },
      { value: 'windows-1252', label: 'Western (Windows-1252)' },
      { value: 'macintosh', label: 'Western (Mac)' },
      { value: 'windows-1250', label: 'Central European (Windows-1250)' },
      { value: 'windows-1251', label: 'Cyrillic (Windows-1251)' },
      { value: 'windows-1253', label: 'Greek (Windows-1253)' },
      { value: 'windows-1254', label: 'Turkish (Windows-1254)' },
      { value: 'windows-1255', label: 'Hebrew (Windows-1255)' },
      { value: 'windows-1256', label: 'Arabic (Windows-1256)' },
      { value: 'gb18030', label: 'Chinese (GB 18030)' },
      { value: 'big5', label: 'Chinese (Big5)' },
      { value: 'shift_jis', label: 'Japanese (Shift JIS)' },
      { value: 'euc-kr', label: 'Korean (EUC-KR)' },
    ],
  },
  separator: {
    label: 'Separator',
    choices: [
      { value: ',', label: 'Comma' },
      { value: ';', label: 'Semicolon' },
      { value: '\t', label: 'Tab' },
      { value: '|', label: 'Bar' },
      { value: ' ', label: 'Spaces' },
    ],
  },
  decimal: {
    label: 'Decimal mark',
    choices: [
      { value: '.', label: 'Point' },
      { value: ',', label: 'Comma' },
    ],
  },
  header: {
    label: 'First row',
    choices: [
      { value: true, label: 'Column names' },
      { value: false, label: 'Data' },
    ],
  },
};

const SETTINGS = Object.keys(CONTROLS) as Setting[];

/** Whether one of the reading controls settles this error. */
export function isReadError({ option }: ErrorData): boolean {
  return SETTINGS.some((setting) => setting === option);
}

interface ReadControlsProps {
  options: ReadOptions;
  /** What the reader found, shown where `options` leaves it to guess. */
  dialect?: Dialect;
  /** Just the control for this option, such as an error's. */
  only?: string;
  onChange: (options: ReadOptions) => void;
}

export function ReadControls({ options, dialect, only, onChange }: ReadControlsProps): ReactNode {
  const control = (setting: Setting): ReactNode => {
    const { label } = CONTROLS[setting];
    const choices: Choice<ReadOptions[Setting]>[] = CONTROLS[setting].choices;
    const guess = setting === 'encoding' ? undefined : dialect?.[setting];
    const guessed = options[setting] === undefined && choices.find(({ value }) => value === guess);
    return (
      <Select
        key={setting}
        label={label}
        value={options[setting]}
        choices={[
          { value: undefined, label: guessed ? `${guessed.label} (found)` : 'Automatic' },
          ...choices,
        ]}
        onChange={(value) => onChange({ ...options, [setting]: value })}
      />
    );
  };
  return <div className="fields">{SETTINGS.filter((it) => !only || it === only).map(control)}</div>;
}
