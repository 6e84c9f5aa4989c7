import { CROSS, checkBox, TICK } from './signs.js';

/** Words in an icon's name that tell only its maker, its outline or its colour. */
const LOOKS = new Set(
  (
    'fa fas far bi bx bxs ri ti ph pi la mdi md ion ios icon icons ico glyphicon dashicons octicon octicons material fontawesome ' +
    'lucide feather tabler heroicon svg img image emoji sign symbol mark solid regular outline outlined filled fill line with ' +
    'alt o lg sm small large thick bold heavy light circle circled round rounded green red grey gray blue black white'
  ).split(' '),
);

const SIGN_BY_NAME = new Map(
  Object.entries({
    [TICK]: 'check,checkmark,check2,tick,ok,done,yes,check square,square check',
    [CROSS]: 'cross,crossmark,x,xmark,times,close,cancel,no,x square,square x,square xmark,negative squared cross',
    [checkBox(true)]: 'checked,checkbox checked,checkbox marked,checkbox on,ballot box check',
    [checkBox(false)]: 'unchecked,checkbox unchecked,checkbox blank,checkbox off,check box blank',
  }).flatMap(([sign, names]) => names.split(',').map((name) => [name, sign] as const)),
);

const LONGEST_NAME = 60;

/**
 * The tick, cross or box that an icon's names agree on: "fa-check-circle", "img/cross.png", "#icon-x", "CheckIcon".
 * A name must say nothing else, so "health-check.png" is just a picture.
 */
export function signOfIcon(names: (string | undefined)[]): string | undefined {
  const signs = new Set(names.map((name) => (name ? SIGN_BY_NAME.get(tellingWords(name)) : undefined)));
  signs.delete(undefined);
  return signs.size === 1 ? [...signs][0] : undefined;
}

function tellingWords(name: string): string {
  const path = name.split('?', 1)[0];
  const last = path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('#')) + 1);
  // A file of one letter is a placeholder or a logo.
  if (last.length > LONGEST_NAME || /^\w\.\w+$/.test(last)) return '';
  const words = last
    .replace(/\.(?:png|svg|gif|jpe?g|webp)$/i, '')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[\s_:-]+/);
  return words.filter((word) => word && !LOOKS.has(word) && !/^(?:12|16|2[04]|32|48|64)(?:px)?$/.test(word)).join(' ');
}
