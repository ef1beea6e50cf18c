/** What a column's heading says it holds. Patterns are matched against `folded` text. */

/** Lower case, without accents or punctuation. */
export const folded = (text: string): string =>
  text
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/đ/g, 'd')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

const SERIAL = /^(?:s ?t ?t|tt|so tt|(?:so )?thu tu|no|number|van|luot|round)$/;

const PEOPLE = {
  serial: SERIAL,
  fullName:
    /^(?:(?:ho (?:va )?ten|ten)(?: (?:nhan vien|nv|cbnv|khach(?: moi| hang)?|nguoi \w+(?: \w+)?|thanh vien|hoc sinh|sinh vien|day du))|ho ?(?:va )?ten|nhan vien|khach moi|guests|participants|nguoi (?:choi|tham (?:gia|du))|(?:full|employee|staff|guest|player) ?name)$/,
  familyName: /^(?:ho(?: (?:va )?(?:ten |chu )?(?:dem|lot))?)$/,
  middleName: /^(?:ten|chu) (?:dem|lot)$/,
  // English headings give no order of their own, so their columns keep the sheet's.
  namePart: /^(?:ten|names?|surname|(?:first|middle|last|given|family) ?name)$/,
  group:
    /^(?:(?:ten )?(?:phong(?: ban)?|bo phan|don vi|chi nhanh|cong ty)|phong ban bo phan|khoi|nhom|to|lop|department|dept|team|division|unit|group|branch|company|class)$/,
  remark: /^(?:ghi chu|notes?|remarks?|comments?)$/,
  position: /^(?:chuc (?:vu|danh)|vi tri|position|(?:job )?title|role)$/,
  code: /^(?:ma(?: so)?(?: nv| nhan vien)?|msnv|mnv|manv|(?:(?:employee|staff) )?(?:id|code))$/,
  other:
    /^(?:sdt|dt|(?:so )?dien thoai|phone(?: number)?|mobile|tel|e ?mail|(?:ngay|nam) sinh|gioi tinh|gender|dia chi|address|cccd|cmnd|ky ten|chu ky|luong|salary)$/,
};

const PRIZES = {
  serial: SERIAL,
  rank: /^(?:(?:ten |hang |loai |co cau )?giai|hang(?: muc)?|rank|place|tier)$/,
  gift: /^(?:(?:ten )?(?:giai thuong|phan thuong|phan qua|qua(?: tang)?|san pham|hien vat)|ten|noi dung|name|(?:prize|gift|item|reward|award)s?(?: name)?)$/,
  count:
    /^(?:(?:so luong|s ?l|so)(?: (?:giai|phan|suat|qua)(?: thuong| qua)?)|so luong|s ?l|qty|quantity|count|copies|winners)$/,
  other:
    /^(?:ghi chu|notes?|gia(?: tri| tien)?|tri gia|don gia|thanh tien|dvt|don vi(?: tinh)?|nha tai tro|price|value|cost|total|unit|sponsor)$/,
};

export type PeopleHeading = keyof typeof PEOPLE;
export type PrizeHeading = keyof typeof PRIZES;

function headingIn<Heading extends string>(
  patterns: Record<Heading, RegExp>,
  cell: string,
): Heading | undefined {
  // "Số lượng (cái)" and "Họ tên / Full name" are known by their first part.
  const words = folded(cell.replace(/[(/].*/, ''));
  return (Object.keys(patterns) as Heading[]).find((heading) => patterns[heading].test(words));
}

/** Without their accents these names would read as the headings "Họ", "Tổ", "Ván" and the like. */
const NAME_LIKE_A_HEADING = /^(?:hồ|hổ|tô|tố|vân|văn|khôi|lượng|nở|phong)$/i;

export const peopleHeading = (cell: string): PeopleHeading | undefined =>
  NAME_LIKE_A_HEADING.test(cell) ? undefined : headingIn(PEOPLE, cell);

/** "Quà (x3)" is a prize. */
export const prizeHeading = (cell: string): PrizeHeading | undefined =>
  /\d/.test(cell) ? undefined : headingIn(PRIZES, cell);
