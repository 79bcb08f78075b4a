// The dialogs in which a dispatcher divides money. Each shows the server's own calculation before anything is sent.
import type { Schemas } from '@baton/client';
import type { ReactNode } from 'react';
import { baton } from '../api/baton';
import { ask, type Send } from '../form/ask';
import { choice, coded, type Field, type Fields, inYuan, reasonField, tick } from '../form/fields';
import { t, word } from '../texts';
import { signedYuan, yuan } from '../ui/format';
import { Table } from '../ui/Table';
import type { OrderFile } from './dossier';

interface Amounts {
  refundFen: number;
  compensationFen?: number;
  courierFen?: number;
  merchantFen?: number;
}

interface Bearer {
  liable: Schemas['Liable'];
  courierId?: string;
}

type Ruling = Amounts & Bearer & { exceedShare?: boolean };
type Occasion = { failing?: true; cancelling?: true };

interface Case<Sent = Ruling> {
  title: string;
  about: ReactNode[];
  file: OrderFile;
  send: Send<Sent & { reason: string }>;
  /** Past the dispatcher's limit, the button refers the task to the admins. Without a task it is off. */
  refer?: Send<Sent & { reason: string }>;
  /** By the dispatcher who has referred it. */
  proposed?: Partial<Ruling>;
}

/** One list for the party and, among couriers, for the one who is meant. */
function bearerField(
  { assignees, liableCourierId, merchantName }: OrderFile,
  proposed: Partial<Bearer> = {},
): Field<Bearer> {
  const couriers = assignees.map(
    ({ id, name }) =>
      [`COURIER:${id}`, id === liableCourierId && assignees.length > 1 ? t.orders.heldItThen(name) : name] as const,
  );
  const field = choice<string>(
    t.orders.bearer,
    [...coded('PLATFORM'), ...couriers, ...(merchantName ? [['MERCHANT', merchantName] as const] : [])],
    proposed.liable === 'COURIER' ? `COURIER:${proposed.courierId ?? liableCourierId}` : proposed.liable,
  );
  return {
    ...field,
    read(typed, name) {
      const [liable, ...id] = field.read(typed, name).split(':');
      return { liable: liable as Bearer['liable'], courierId: id.join(':') || undefined };
    },
  };
}

function Division({ file, preview }: { file: OrderFile; preview: Schemas['SettlementPreview'] }) {
  const { refundFen, wallets, platformChangeFen, aboveYourLimit } = preview;
  const nameOf = ({ role, id }: Schemas['WalletChange']) =>
    role === 'COURIER'
      ? file.assignees.find((courier) => courier.id === id)?.name
      : role === 'MERCHANT'
        ? file.merchantName
        : t.orders.customersWallet;
  const rows = [
    [t.orders.backToCustomer, refundFen] as const,
    ...wallets.map((wallet) => [nameOf(wallet), wallet.changeFen] as const),
    [word('PLATFORM'), platformChangeFen] as const,
  ];
  return (
    <>
      {aboveYourLimit && <p className="fault">{aboveYourLimit}</p>}
      <Table
        rows={rows}
        columns={[
          [aboveYourLimit ? t.orders.ifAnAdminAgrees : t.orders.whenYouConfirm, ([who]) => who],
          ['', ([, fen]) => signedYuan(fen), 'number'],
        ]}
      />
    </>
  );
}

const previewOf = ({ orderNo }: OrderFile, ruling: Partial<Ruling> & Occasion) =>
  baton.get('/orders/{orderNo}/settlement-preview', { orderNo, ...ruling });

function askForRuling(
  { title, about, file, send, refer, proposed }: Case,
  occasion: Occasion,
  amounts: Fields<Amounts>,
) {
  type Typed = Amounts & { bearer: Bearer; exceedShare?: boolean; reason: string };
  const sending =
    (to: Case['send']): Send<Typed> =>
    ({ bearer, ...values }, ...rest) =>
      to({ ...values, ...bearer }, ...rest);
  ask<Typed>({
    title,
    about,
    fields: {
      ...amounts,
      bearer: bearerField(file, proposed),
      exceedShare: occasion.cancelling ? undefined : tick(t.orders.exceedShare, proposed?.exceedShare),
      reason: reasonField(),
    },
    async foresee({ bearer, ...values }) {
      const preview = await previewOf(file, { ...values, ...bearer, ...occasion });
      const view = <Division file={file} preview={preview} />;
      if (!preview.aboveYourLimit) return { view };
      if (!refer) throw new Error(preview.aboveYourLimit);
      return { view, instead: { label: t.common.referToAnAdmin, send: sending(refer) } };
    },
    send: sending(send),
  });
}

const refundField = (file: OrderFile, fen?: number) =>
  inYuan(t.orders.refundInYuan, fen, t.orders.atMost(yuan(file.refundableFen)));
const compensationField = (fen = 0) => inYuan(t.orders.compensationInYuan, fen);
const payTo = (payee: string | null | undefined, fen = 0) => (payee ? inYuan(t.orders.payTo(payee), fen) : undefined);

export const askAboutRefund = (matter: Case) => askForRuling(matter, {}, { refundFen: refundField(matter.file) });

/** It begins at what Baton would do by itself. An order that is only refunded needs no amounts. */
export async function askAboutCancelling(matter: Case<Partial<Ruling>>) {
  const { title, about, file, proposed, send } = matter;
  const usual = await previewOf(file, { cancelling: true });
  if (usual.grantFen === 0 && !proposed) {
    return ask({
      title,
      about,
      fields: { reason: reasonField() },
      foresee: () => ({ view: <Division file={file} preview={usual} /> }),
      send,
    });
  }
  const {
    refundFen = usual.refundFen,
    merchantFen = usual.wallets.find(({ role }) => role === 'MERCHANT')?.changeFen,
  } = proposed ?? {};
  askForRuling(
    matter,
    { cancelling: true },
    { refundFen: refundField(file, refundFen), merchantFen: payTo(file.merchantName, merchantFen) },
  );
}

/** The order ends with this, so its courier can be given a share. */
export function askAboutFailing(matter: Case) {
  const { file, proposed } = matter;
  askForRuling(
    matter,
    { failing: true },
    {
      refundFen: refundField(file, proposed?.refundFen ?? file.refundableFen),
      compensationFen: compensationField(proposed?.compensationFen),
      courierFen: payTo(file.assignees[0]?.name, proposed?.courierFen),
      merchantFen: payTo(file.merchantName, proposed?.merchantFen ?? file.unpaidGoodsFen),
    },
  );
}

export function askAboutComplaint(matter: Case, byMerchant: boolean) {
  const { file, proposed } = matter;
  askForRuling(
    matter,
    {},
    {
      refundFen: refundField(file, proposed?.refundFen ?? (byMerchant ? 0 : file.refundableFen)),
      compensationFen: compensationField(proposed?.compensationFen),
      merchantFen: byMerchant ? payTo(file.merchantName, proposed?.merchantFen ?? file.unpaidGoodsFen) : undefined,
    },
  );
}
