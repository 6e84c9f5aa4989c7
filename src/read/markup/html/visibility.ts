import type { Attributes } from './tokens.js';

/** A `conditional` element shows on some screens or after a click. It goes only where it repeats other text. */
type Visibility = 'visible' | 'hidden' | 'conditional' | 'small-screens';

const HIDING_STYLE = /display\s*:\s*none|visibility\s*:\s*hidden/i;
const HIDING_CLASS = /^(?:hidden|hide|d-none|is-hidden|invisible|sr-only|visually-?hidden|screen-reader-text)$/;
const SMALL_SCREEN_CLASS =
  /^(?:(?:sm|md|lg|xl):hidden|d-(?:sm|md|lg|xl)-none|visible-(?:xs|phone).*|show-for-small.*|hid(?:e|den)-(?:on-|for-)?(?:desktop|large)|mobile-only)$/;
const RESPONSIVE_CLASS =
  /^(?:[\w-]+:hidden|d-x+l-none|(?:hidden|visible|hide|show)-(?:xs|sm|md|lg|xl|for|on)\b.*)$|(?:^|[-_])(?:mobile|desktop|tablet)(?:$|[-_])/;
/** These undo a plain "hidden" on some screens, and say nothing alone. */
const REVEALING_CLASS = /^(?:[\w-]+:(?:block|flex|grid|inline.*|table.*)|d-(?:sm|md|lg|x+l|print)-.+)$/;
const DISCLOSURE = /(?:^|[\s_-])(?:tabs?|tab-?(?:panel?|item|content)|accordion|collaps\w+|answer|faq|spoiler)(?:$|[\s_-])/i;
const STRUCK_STYLE = /text-decoration[\w-]*\s*:[^;]{0,40}line-through/i;
const STRUCK_CLASS = /^(?:(?:text-decoration-)?line-through|strike(?:-?through|out)?)$/;
const ADDED_TEXT = /(?<![\w-])content\s*:\s*(["'])(.{1,200}?)\1/;
const POSITION = /vertical-align\s*:\s*(sup|sub)/i;
const SMALL_AND_MOVED =
  /^(?=.*font-size\s*:\s*(?:0?\.[4-8]\d*em|[4-8]\d%))(?=.*position\s*:\s*relative).*?(?<![\w-])(top|bottom)\s*:\s*(-?)0?\.[2-6]\d*em/s;
const BULLET = /list-style[\w-]*\s*:[^;"']{0,40}?(?:(["'])(.{1,200}?)\1|(url\([^)]{1,200}\)))/;
/** Bullets that are only for the look. */
const PLAIN_BULLET = /^[\s•·◦▪‣*–—-]*$/;
const LONGEST_STYLE_SHEET = 1024 * 1024;

/** Which elements a reader sees, by their attributes and the page's own simple style rules. */
export class PageStyles {
  private readonly selectors = new Map<string, Visibility>();
  private readonly shown = new Set<string>();
  private readonly struck = new Set<string>();
  /** What `::before` and `::after` add, by class. */
  private readonly additions = new Map<string, string>();
  /** What stands before the items of a list, by the list's class. */
  private readonly bullets = new Map<string, string>();
  private readonly positions = new Map<string, string>();

  addStyleSheet(css: string): void {
    const preludes: string[] = [];
    const source = css.slice(0, LONGEST_STYLE_SHEET).replace(/\/\*[\s\S]*?(?:\*\/|$)/g, '');
    for (const [, text, brace] of source.matchAll(/([^{}]*)([{}]|$)/g)) {
      if (brace === '{') preludes.push(text.slice(text.lastIndexOf(';') + 1));
      else this.addRule(preludes.pop() ?? '', text, preludes.length > 0);
    }
  }

  visibilityOf(attributes: Attributes): Visibility {
    const classes = attributes.class?.split(/\s+/) ?? [];
    if (classes.some((name) => SMALL_SCREEN_CLASS.test(name))) return 'small-screens';
    const selectors = this.selectors.size > 0 ? [`#${attributes.id}`, ...classes.map((name) => `.${name}`)] : [];
    const styled = selectors.map((selector) => this.selectors.get(selector));
    const isHidden = hidesItself(attributes) || classes.some((name) => HIDING_CLASS.test(name)) || styled.includes('hidden');
    const isResponsive = classes.some((name) => RESPONSIVE_CLASS.test(name)) || styled.includes('conditional');
    if (!isHidden) return isResponsive ? 'conditional' : 'visible';
    const isRevealed = isResponsive || classes.some((name) => REVEALING_CLASS.test(name));
    const canShow =
      (isRevealed && !hidesItself(attributes)) ||
      selectors.some((selector) => this.shown.has(selector)) ||
      isDisclosure(attributes);
    return canShow ? 'conditional' : 'hidden';
  }

  isStruck({ class: classes, style }: Attributes): boolean {
    const isStruckClass = (name: string): boolean => STRUCK_CLASS.test(name) || this.struck.has(name);
    return STRUCK_STYLE.test(style ?? '') || (classes?.split(/\s+/).some(isStruckClass) ?? false);
  }

  /** "sup" or "sub". Google Docs exports raised digits with a class, and with no element of their own. */
  positionOf({ class: classes, style = '' }: Attributes): string | undefined {
    return positionIn(style) ?? ofClasses(this.positions, classes);
  }

  /** A list's bullet, if it is no plain one: a tick, or the address of a picture. */
  bulletOf({ class: classes, style = '' }: Attributes): string | undefined {
    const bullet = bulletIn(style) ?? ofClasses(this.bullets, classes);
    return PLAIN_BULLET.test(bullet ?? '') ? undefined : bullet?.trim();
  }

  /** The text that the page's style sheet adds to an element. */
  additionTo({ class: classes }: Attributes): string {
    if (this.additions.size === 0 || !classes) return '';
    return classes.replace(/\s*(\S+)\s*/g, (_, name) => this.additions.get(name) ?? '').trim();
  }

  private addTextRule(prelude: string, declarations: string): void {
    const added = unescaped(ADDED_TEXT.exec(declarations)?.[2]);
    const bullet = bulletIn(declarations);
    const position = positionIn(declarations);
    const strikes = STRUCK_STYLE.test(declarations);
    for (const selector of added || strikes || bullet || position ? prelude.split(',') : []) {
      const end = selector.trim().slice(-200);
      const own = /^[a-z]*\.([\w-]+)$/.exec(selector.trim())?.[1];
      const extended = /\.([\w-]+)::?(?:before|after)$/.exec(end)?.[1];
      const list = /\.([\w-]+)[\s>]+li(?:::?(?:before|marker))?$/.exec(end)?.[1];
      if (own && strikes) this.struck.add(own);
      if (own && position) this.positions.set(own, position);
      if (own && bullet) this.bullets.set(own, bullet);
      if (list && (bullet ?? added)) this.bullets.set(list, bullet ?? added ?? '');
      if (added && extended) this.additions.set(extended, added);
    }
  }

  private addRule(prelude: string, declarations: string, isInMediaQuery: boolean): void {
    this.addTextRule(prelude, declarations);
    const hides = HIDING_STYLE.test(declarations);
    if (!hides && !/display\s*:/i.test(declarations)) return;
    for (const selector of prelude.split(',')) {
      const simple = /^[a-z]*([.#][\w-]+)$/.exec(selector.trim())?.[1];
      if (!hides) for (const name of selector.match(/[.#][\w-]+/g) ?? []) this.shown.add(name);
      else if (simple) this.selectors.set(simple, isInMediaQuery ? 'conditional' : 'hidden');
    }
  }
}

function unescaped(css: string | undefined): string | undefined {
  return css?.replace(/\\([\da-f]{1,6}) ?/gi, (_, code) => String.fromCodePoint(Math.min(Number.parseInt(code, 16), 0x10ffff)));
}

function positionIn(declarations: string): string | undefined {
  const [, edge, minus] = SMALL_AND_MOVED.exec(declarations) ?? [];
  if (edge) return (edge === 'top') === (minus === '-') ? 'sup' : 'sub';
  return POSITION.exec(declarations)?.[1].toLowerCase();
}

function bulletIn(declarations: string): string | undefined {
  const [, , text, picture] = BULLET.exec(declarations) ?? [];
  return unescaped(text) ?? picture;
}

function ofClasses(byClass: Map<string, string>, classes: string | undefined): string | undefined {
  return byClass.size === 0 ? undefined : classes?.split(/\s+/).flatMap((name) => byClass.get(name) ?? [])[0];
}

function hidesItself(attributes: Attributes): boolean {
  return attributes.hidden !== undefined || HIDING_STYLE.test(attributes.style ?? '');
}

function isDisclosure({ hidden, role, id, class: classes }: Attributes): boolean {
  return hidden === 'until-found' || role === 'tabpanel' || role === 'region' || DISCLOSURE.test(`${classes} ${id}`);
}
