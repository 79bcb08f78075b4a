import { type ReactNode, useState } from 'react';
import { Box, Press } from '../platform/controls';
import { t } from '../texts';

/** A form that rises over its page. */
export const Sheet = ({ title, onClose, children }: { title: string; onClose: () => void; children: ReactNode }) => (
  <Box className="overlay">
    <Press className="backdrop" label={t.common.close} onPress={onClose} />
    <Box className="sheet" role="dialog">
      <Box className="row">
        <Box className="heading grow">{title}</Box>
        <Press className="close" label={t.common.close} onPress={onClose}>
          ×
        </Press>
      </Box>
      {children}
    </Box>
  </Box>
);

/** Which of a screen's sheets is open. */
export function useSheet<Name>() {
  const [open, show] = useState<Name>();
  // An answer may arrive after its sheet was left, and must not close the next one.
  return { open, show, close: () => show((current) => (current === open ? undefined : current)) };
}
