// Draws each view of each diagram as a PNG beside it, with the libraries that Camunda Modeler draws with.
// Takes another folder to write to as its argument. Fails where the Modeler would warn.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

const require = createRequire(import.meta.url);
const diagrams = fileURLToPath(new URL('..', import.meta.url));
const pictures = process.argv[2] ?? diagrams;

// Of each worked example, only the view that it is about.
const EXAMPLES = {
  'examples/large-orders/errand.bpmn': 'Stage_Payment',
  'examples/risk-check/errand.bpmn': 'Stage_Payment',
  'examples/follow-up-call/follow-up-call.bpmn': 'follow-up-call',
};

const executablePath = process.env.CHROMIUM
  ?? process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium')).find(existsSync);
if (!executablePath) {
  throw new Error('Chromium is not on the PATH. Install it, or name a Chrome in CHROMIUM.');
}

async function draw({ xml, camunda }) {
  const modeler = new window.BpmnJS({ container: document.body, moddleExtensions: { camunda } });
  const { warnings } = await modeler.importXML(xml);
  const views = [];
  for (const diagram of modeler.getDefinitions().diagrams) {
    await modeler.open(diagram);
    views.push({ id: diagram.plane.bpmnElement.id, svg: (await modeler.saveSVG()).svg });
  }
  modeler.destroy();
  return { warnings: warnings.map((warning) => warning.message), views };
}

// Which content each picture was drawn from, since a checkout gives all files the same age.
const drawnFrom = {};
const digest = (bytes) => createHash('sha256').update(bytes).digest('base64');

const browser = await chromium.launch({ executablePath, args: ['--disable-background-networking'] });
try {
  const canvas = await browser.newPage();
  await canvas.addScriptTag({ path: require.resolve('bpmn-js/dist/bpmn-modeler.production.min.js') });
  const easel = await browser.newPage({ deviceScaleFactor: 1.5 });
  const camunda = require('camunda-bpmn-moddle/resources/camunda.json');

  for (const file of [...readdirSync(diagrams).filter((name) => name.endsWith('.bpmn')), ...Object.keys(EXAMPLES)]) {
    const xml = readFileSync(join(diagrams, file), 'utf8').replaceAll('\r\n', '\n');
    const { warnings, views } = await canvas.evaluate(draw, { xml, camunda });
    if (warnings.length > 0) {
      throw new Error(`${file}: ${warnings.join('; ')}`);
    }
    for (const [index, { id, svg }] of views.entries()) {
      if (file in EXAMPLES && id !== EXAMPLES[file]) continue;
      const name = file in EXAMPLES ? dirname(file) : basename(file, '.bpmn') + (index === 0 ? '' : id.replace('Stage_', '-').toLowerCase());
      await easel.setContent(`<div style="display: inline-block; padding: 24px; background: white">${svg}</div>`);
      const picture = await easel.locator('div').screenshot({ path: join(pictures, `${name}.png`) });
      drawnFrom[`${name}.png`] = { diagram: digest(xml), picture: digest(picture) };
      console.log(`${name}.png`);
    }
  }
  writeFileSync(join(pictures, 'pictures.json'), `${JSON.stringify(drawnFrom, null, 2)}\n`);
} finally {
  await browser.close();
}
