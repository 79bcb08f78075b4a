// Reads the diagrams of one folder and writes them to another, as Camunda Modeler does on saving.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { BpmnModdle } from 'bpmn-moddle';

const [from, to] = process.argv.slice(2);
const moddle = new BpmnModdle({ camunda: createRequire(import.meta.url)('camunda-bpmn-moddle/resources/camunda.json') });

for (const file of readdirSync(from).filter((name) => name.endsWith('.bpmn'))) {
  const { rootElement, warnings } = await moddle.fromXML(readFileSync(join(from, file), 'utf8'));
  if (warnings.length > 0) {
    throw new Error(`${file}: ${warnings.map((warning) => warning.message).join('; ')}`);
  }
  writeFileSync(join(to, file), (await moddle.toXML(rootElement, { format: true })).xml);
}
