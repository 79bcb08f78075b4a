export const matters = {
  claimed: (name: string) => `${name} has claimed this and is working on it. Confirming decides it in their place.`,
  forAnAdmin: 'For an admin',
  matter: 'Matter',
  noMatters: 'Nothing needs a person.',
  nothingWasDone: 'Nothing was done.',
  proposal: (by: string, outcome: string, reason: string) => `Referred by ${by}, who proposes “${outcome}”: ${reason}`,
  referred: (number: string) => `Referred to the admins: ${number}`,
  refunded: (amount: string) => `${amount} refunded`,
  replay: 'Replay',
  retry: 'Retry',
  takenBy: (name: string) => `Taken by ${name}`,
  ticketsDecided: (count: number) => `${count} ticket(s) decided.`,
  ticketsStay: (count: number) =>
    `${count} ticket(s) stay here. A cancelled order's cannot be reprinted; say whether it was printed.`,
  waiting: 'Waiting',
  whatHappened: 'What happened',
};
