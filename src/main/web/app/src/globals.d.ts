/** Where the mini-program reaches Baton. The build sets it. */
declare const BATON_URL: string;

declare module '*.css';
