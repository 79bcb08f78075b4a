import { codes } from './codes';
import { common } from './common';
import { courier } from './courier';
import { customer } from './customer';
import { merchant } from './merchant';

export const en = { codes, common, courier, customer, merchant };
