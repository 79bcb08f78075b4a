import { codes } from './codes';
import { common } from './common';
import { dispatch } from './dispatch';
import { effects } from './effects';
import { fields } from './fields';
import { matters } from './matters';
import { money } from './money';
import { orders } from './orders';
import { review } from './review';
import { setup } from './setup';

export const en = { codes, common, dispatch, effects, fields, matters, money, orders, review, setup };
