// Holds the element templates to Camunda's published schema.
import { readFileSync } from 'node:fs';
import { validateAll } from '@bpmn-io/element-templates-validator';

const file = process.argv[2] ?? new URL('../element-templates/baton.json', import.meta.url);
const { valid, results } = validateAll(JSON.parse(readFileSync(file, 'utf8')));
for (const { object, errors } of results) {
  console.log(object.id, errors?.map((error) => error.message).join('; ') ?? 'is valid');
}
process.exitCode = valid ? 0 : 1;
