import { codes } from './codes';
import { common } from './common';
import { courier } from './courier';
import { customer } from './customer';

export const en = { codes, common, courier, customer };
