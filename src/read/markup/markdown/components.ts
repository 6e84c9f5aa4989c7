import { signOfIcon } from '../../signs/icons.js';
import { traceOf } from '../../traces.js';
import type { HtmlContent } from '../html/content.js';

/** Boxes and frames that only set their text off. With any other name, or with props, a wrapper may change what the text means. */
const PLAIN_WRAPPER =
  /^(?:note|tip|info|hint|warning|caution|important|danger|attention|callout|admonition|aside|details|tabs|steps|frame|raw)$/i;
const PROP = /\s([\w-]+)=(?:"([^"]*)"|'([^']*)'|\{\s*["'`]?([^{}"'`]*)["'`]?\s*\})/g;
const TITLE_PROPS = ['title', 'label', 'header', 'summary'];
/** What a component with no content shows in its place. */
const VALUE_PROPS = ['text', 'value', 'amount'];
const DEEPEST_WRAPPING = 64;

/** What a site generator draws in place of a tag: components, shortcodes and template tags. Their code is not at hand. */
export class Components {
  private readonly open: { name: string; leave(): void }[] = [];

  constructor(private readonly content: HtmlContent) {}

  writeTag(tag: string, line: number): void {
    const { content } = this;
    const name = /[\w.-]+/.exec(tag)?.[0] ?? '';
    if (tag.startsWith('</')) {
      this.close(name);
      return;
    }
    const props = new Map(Array.from(tag.matchAll(PROP), ([, key, ...value]) => [key, value.join('')]));
    const firstOf = (keys: string[]): string | undefined => keys.map((key) => props.get(key)).find(Boolean);
    const trace = traceOf('component', tag.replace(/[\s"']+/g, ' ').replace(/ ?\/?>$/, ''));
    if (tag.endsWith('/>')) {
      const sign = signOfIcon([name, props.get('name'), props.get('icon')]);
      content.picture({ trace, sign });
      if (!sign) content.text(firstOf([...TITLE_PROPS, ...VALUE_PROPS]) ?? '', line);
      return;
    }
    this.wrap(name, PLAIN_WRAPPER.test(tag.slice(1, -1).trim()) ? undefined : trace);
    content.text(firstOf(TITLE_PROPS) ?? '', line);
  }

  /** Such as `{% if paid %}`, `{% octicon "check" %}` or `{{< price plan="pro" >}}`. */
  writeTemplateTag(tag: string): void {
    const words = tag
      .replace(/^\{[{%<-]*|[}%>-]*\}$/g, '')
      .replace(/\s+/g, ' ')
      .trim();
    const [, closing, name = ''] = /^(end|\/ ?)?([\w-]*)/.exec(words) ?? [];
    const trace = traceOf('tag', words);
    if (closing) this.close(name === 'if' || name === 'unless' ? 'condition' : name);
    else if (/^(?:if|unless)/.test(name)) this.wrap('condition', trace);
    else if (/^(?:else|els?e?if)$/.test(name)) this.wrap('branch', trace);
    else if (!PLAIN_WRAPPER.test(words)) {
      const icon = /icon/.test(name) ? /["']([^"']*)["']| ([\w-]+)$/.exec(words)?.slice(1).join('') : name;
      this.content.picture({ trace, sign: signOfIcon([icon]) });
    }
  }

  writeContainerMark(kind: string): void {
    if (kind && !PLAIN_WRAPPER.test(kind.replace(/^\{\.?|\}$/g, ''))) this.content.picture({ trace: traceOf('box', kind) });
  }

  private wrap(name: string, trace: string | undefined): void {
    const { writer } = this.content;
    // Tags that were never closed are no nesting. The trace of one more then lasts until an outer one closes.
    const leave = trace ? writer.surround(trace) : undefined;
    if (trace && writer.isInText) writer.trace(trace);
    if (this.open.length === DEEPEST_WRAPPING) return;
    this.open.push({
      name,
      leave: () => {
        if (trace && writer.isInText) writer.trace(trace);
        leave?.();
      },
    });
  }

  private close(name: string): void {
    const depth = this.open.findLastIndex((wrapper) => wrapper.name === name);
    for (const wrapper of depth < 0 ? [] : this.open.splice(depth).reverse()) wrapper.leave();
  }
}
