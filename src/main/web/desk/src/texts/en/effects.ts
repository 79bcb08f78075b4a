/** What each button will do, said before it does it. */
export const effects = {
  WITHDRAWAL_APPROVE: 'The money is sent to the owner at once, and cannot be called back.',
  WITHDRAWAL_REJECT: "The money goes back into the owner's wallet.",
  SHIPMENT_REPORT_NOW:
    'WeChat is told now that this payment has been shipped, even before the pick-up. The customer gets its message.',
  SHIPMENT_REPORTED: "Enter it in the mini-program's console first. Baton will then not report this payment.",
  CANCEL:
    'The order is cancelled, and its money goes as shown below. The customer and the courier will see your reason.',
  KEEP_GOING: "The customer's request is declined, and the order goes on. They are told, and cannot ask again.",
  REFER: 'The task goes to the admins with your proposal, and only they can decide it. No money moves now.',
  FORGIVE: 'The customer owes this no more, and can order again. The courier does not get it. Both are told.',
  ADJUSTMENT: 'A correcting entry is booked at once, and the owner is told. It can leave the wallet in debt.',
  DELIVER: 'It counts as delivered, and the customer is told. Your reason stands for the proof.',
  SETTLE: 'The order completes, and the rider earns.',
  REPORT_PROBLEM: 'This opens a matter. Until it is decided, nothing from this order can be withdrawn.',
  RESUME: 'The order goes on, and its parties are told. A locked receipt code gets five new tries.',
  FAIL: 'This ends the order for good. The customer and the courier will see your reason.',
  WRITE_OFF:
    "The order ends, and nobody chases the fare. It stays a debt, and the driver earns if it is paid. You can forgive it on the order's page. The customer and the courier will see your reason.",
  FINISH: 'The trip is priced on this distance, and the driver is free again.',
  ADJUST_FARE: "The passenger pays the new total, and the driver's earning follows it. Both are told.",
  FARE_APPROVE: 'The passenger is asked to pay what the driver typed.',
  FARE_ADJUST: 'The trip is priced again on the figures below, and the passenger is asked to pay.',
  WAIT: 'The order goes on waiting for a courier, with its full time again.',
  UPHOLD:
    'The amounts below are paid, and the earnings from this order are released. An unpaid cancellation fee is void.',
  DISMISS: 'Nothing is refunded. The earnings are released, and the parties are told.',
  RECOVERED: 'This only closes the matter. To let that rider deliver, use Reassign instead.',
  ALL_PRINTED: "All of this printer's unknown tickets count as printed. No paper comes out.",
  ALL_NOT_PRINTED: 'All of its unknown tickets count as not printed, and the merchant is told. No paper comes out.',
  ALL_REPRINT:
    "Each unknown ticket is printed again, so make sure that the printer works. A cancelled order's is not, and stays here.",
  PRINTED: 'It counts as printed. No paper comes out.',
  NOT_PRINTED: 'It counts as not printed, and the merchant is told. No paper comes out.',
  REPRINT: 'One more ticket is printed, marked as a reprint.',
  REFUND: 'This payment goes back to the payer in full. The order is not affected.',
  KEEP: 'The platform keeps this payment. It is not refunded, and pays no order. Settle with the payer first.',
  REFUNDED: 'It counts as refunded, and Baton asks no more. Make sure first that the customer has the money.',
  RETRY: 'It is asked for again under the same number, so it cannot be paid twice.',
  PAID_OUT: 'It counts as paid, and leaves the wallet for good. Check with the provider first.',
  NOT_PAID:
    "The money goes back into the owner's wallet. Make sure that the provider will never pay it, or it is paid twice.",
  REMIND: 'The customer is asked again to pay.',
  COVER: 'The platform pays the courier, and the customer owes nothing more.',
  WAIVE: 'The customer owes nothing more, and the courier does not get it.',
  RESTORE:
    'The process goes on from the present status, and an order gets at least 15 more minutes. Money that was kept is then applied.',
  END: 'This ends the order for good. An errand that was delivered and is not disputed pays its rider. Any other order is refunded in full, and its courier earns nothing.',
  OWN_STEP:
    'This ends the step, and your diagram decides what follows. If it leads to a cancellation, the order is cancelled and refunded.',
  RELEASE: 'The order goes back into the pool, and this courier cannot take it again.',
  REASSIGN: 'The order goes to the chosen courier at once, and its parties are told.',
  RESCHEDULE: "The order's deadlines follow the new time, and its parties are told.",
  CORRECT: 'Only what you change is saved, and the price stays. The parties are told.',
  RESEND_NOTICE: 'The customer gets the delivery notice once more.',
  PARTIAL_REFUND: 'The money goes back the way it was paid, and cannot be called back. The order is not affected.',
  REPRINT_TICKET: 'The paper will say 补打. If this ticket is unknown, that matter closes.',
  BLOCK: 'This customer can place no new order. Their present orders go on.',
  UNBLOCK: 'This customer can place orders again.',
  RETRY_JOB: 'Baton runs this step once more. If it fails again, it comes back here.',
  REPLAY: 'Baton sends it again under the same id, so that the receiver can tell a repeat.',
  EXPLAIN: 'What is explained leaves the list. No money moves.',
  RECONCILE: 'Baton compares the bill with its own books, and lists the differences. No money moves.',
  TARIFF: 'Confirm puts these prices live at once.',
  APPLICATION_APPROVE:
    'The applicant joins the roster, and can take orders and withdraw at once. Baton has not checked the phone, so call it first.',
  APPLICATION_REJECT: 'The applicant is told, and reads your reason.',
  END_SESSIONS:
    'This person is signed out on every phone, and unused links stop working. If they are linked to WeChat, they can sign in with it again.',
  UNLINK_WECHAT:
    'This person is signed out on every phone, and no more money is sent to their present WeChat. Their next sign-in with WeChat needs the phone number that you have on record.',
  SIGN_IN_LINK:
    'Whoever opens this link first is signed in as this person, with their wallet. It works once, within 24 hours.',
  REFUND_ITEM: "Refunds the missing dish out of the merchant's money for this order. The rest is delivered.",
  DELETE_DISH: 'Customers can no longer order it. Orders that are placed keep it.',
};
