// Reads each route's parameters, body and answer out of the generated types.
import type { components, paths } from './api.js';

export type Schemas = components['schemas'];

type Method = 'get' | 'put' | 'post' | 'delete';
type Paths = { [Path in keyof paths as Path extends `/api/v1${infer Rest}` ? Rest : never]: paths[Path] };
// Not Paths[R][M]: for a generic route the compiler would intersect all routes, and give up.
type Operation<M extends Method, R> = R extends string
  ? Paths extends Record<R, Record<M, infer Found>>
    ? Found
    : never
  : never;
type Json<Carrier> = Carrier extends { content: { 'application/json': infer Content } } ? Content : undefined;
type Given<Values> = [NonNullable<Values>] extends [never] ? unknown : NonNullable<Values>;

/** The routes that have this method, without `/api/v1`. */
export type Route<M extends Method> = {
  [R in keyof Paths]: Paths[R][M] extends { responses: unknown } ? R : never;
}[keyof Paths];

/** The path's parameters and the query's, in one object. */
export type Params<M extends Method, R> =
  Operation<M, R> extends { parameters: { path?: infer Path; query?: infer Query } }
    ? object & Given<Path> & Given<Query>
    : never;

export type ParamsArgument<R> = object extends Params<'get', R> ? [Params<'get', R>?] : [Params<'get', R>];

export type WithParams<M extends Method, R> =
  object extends Params<M, R> ? { params?: Params<M, R> } : { params: Params<M, R> };

export type WithBody<M extends Method, R> =
  Operation<M, R> extends { requestBody?: infer Body }
    ? [NonNullable<Body>] extends [never]
      ? { body?: undefined }
      : { body: Json<NonNullable<Body>> }
    : never;

export type Answer<M extends Method, R> =
  Operation<M, R> extends { responses: infer Responses }
    ? Json<Responses[keyof Responses & (200 | 201 | 202 | 204)]>
    : never;

export type ListRoute = {
  [R in Route<'get'>]: Answer<'get', R> extends { items: unknown[]; next: string | null } ? R : never;
}[Route<'get'>];

export type Item<R> = Answer<'get', R> extends { items: (infer Each)[] } ? Each : never;

export type UploadRoute = {
  [R in Route<'post'>]: NonNullable<Paths[R]['post']['requestBody']> extends infer Body
    ? Body extends { content: { 'multipart/form-data': unknown } }
      ? R
      : never
    : never;
}[Route<'post'>];

/** Fills in the route's braces, and puts the other parameters in the query. Blank ones are left out. */
export function pathOf(route: string, params: object = {}): string {
  const unused = new Map<string, unknown>(Object.entries(params));
  const path = route.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = String(unused.get(name));
    unused.delete(name);
    return encodeURIComponent(value);
  });
  const query = [...unused]
    .filter(([, value]) => value != null && value !== '')
    .map(([name, value]) => `${name}=${encodeURIComponent(String(value))}`);
  return `/api/v1${path}${query.length > 0 ? '?' : ''}${query.join('&')}`;
}
