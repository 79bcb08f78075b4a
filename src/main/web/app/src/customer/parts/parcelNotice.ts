// Reads the text message in which a courier firm says where a parcel waits.

const CODE = '[A-Za-z0-9]+(?:-[A-Za-z0-9]+)*';
const CODES = new RegExp(`(?:取件码|取货码|提货码|提取码|凭)[为是:\\s「“"【\\[]*(${CODE}(?:[,、\\s]+${CODE})*)`);
const KINDS_OF_PLACE = '驿站|快递柜|丰巢柜?|自提柜|号柜|代收点|服务站|服务中心|快递中心|营业部|超市|店';
const PLACE = new RegExp(
  `(?:到达?|至|存放在|已在|地址[:为是]?)\\s*((?:(?!到|至|凭)[^,。;!\\n]){0,30}(?:${KINDS_OF_PLACE}))`,
);
const UP_TO_FETCHING = /(?:到|至)((?:(?!到|至)[^,。;!\n]){2,30}?)(?:领取|取件|取货|提货|取您|取)/;

export function readParcelNotice(message: string): { place?: string; codes: string[] } {
  const text = message.normalize('NFKC');
  const codes = CODES.exec(text)?.[1]?.split(/[,、\s]+/) ?? [];
  // A number that follows the codes, such as an hour, is shorter than any code.
  return {
    place: (PLACE.exec(text) ?? UP_TO_FETCHING.exec(text))?.[1]?.trim(),
    codes: codes.filter((code) => code.length >= 3 && /\d/.test(code)),
  };
}
