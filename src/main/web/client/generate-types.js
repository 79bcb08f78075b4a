// Writes the API's types from a running Baton, by default the sample.
import { writeFileSync } from 'node:fs';
import { env } from 'node:process';
import { URL } from 'node:url';
import generate, { astToString, COMMENT_HEADER } from 'openapi-typescript';

const document = new URL('/v3/api-docs', env.BATON ?? 'http://127.0.0.1:8080');
const types = await generate(document, { alphabetize: true, defaultNonNullable: false });
writeFileSync(env.TYPES ?? new URL('src/api.ts', import.meta.url), COMMENT_HEADER + astToString(types));
