// dmn-js on one decision table. It is large, so only this page loads it. Its icons are Cockpit's.
import controls from 'dmn-js/dist/assets/dmn-js-decision-table-controls.css?inline';
import table from 'dmn-js/dist/assets/dmn-js-decision-table.css?inline';
import shared from 'dmn-js/dist/assets/dmn-js-shared.css?inline';
import Modeler from 'dmn-js/lib/Modeler';
import { useEffect, useRef, useState } from 'react';
import { Fault } from '../ui/Fault';

/** It reads `xml` once. Give it a new key to open another table. */
export default function TableEditor(props: { xml: string; onChange: (xml: string) => void }) {
  const container = useRef<HTMLDivElement>(null);
  const [{ xml, onChange }] = useState(props);
  const [fault, setFault] = useState<unknown>();
  useEffect(() => {
    if (!container.current) return;
    const modeler = new Modeler({ container: container.current });
    const save = () => modeler.saveXML({ format: true }).then((saved) => onChange(saved.xml), setFault);
    async function open() {
      await modeler.importXML(xml, { open: false });
      await modeler.open(modeler.getViews().find(({ type }) => type === 'decisionTable'));
      modeler.getActiveViewer().on('commandStack.changed', () => void save());
    }
    open().catch(setFault);
    return () => modeler.destroy();
  }, [xml, onChange]);
  return (
    <>
      <style>{[shared, table, controls].join('\n')}</style>
      {fault !== undefined && <Fault error={fault} />}
      <div className="decision-table" ref={container} />
    </>
  );
}
