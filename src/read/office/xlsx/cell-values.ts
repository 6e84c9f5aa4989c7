import { format, isDateFormat } from 'numfmt';
import { UNREAD } from '../../../model/blocks.js';
import { fillTraces } from '../../markup/table.js';
import { asShownIn } from '../../signs/symbol-fonts.js';
import type { OpenXmlPackage } from '../open-xml.js';
import { type RunFormat, Runs } from '../runs.js';
import { blocksOf, type CellContent, contentOfBlocks } from '../sheet.js';
import { childOf, childrenOf, eachElement, isTrue, parseXml, textOf, type XmlElement } from '../xml.js';

/** The formats that a workbook uses by number alone. Where Excel follows the viewer's locale, dates are given as ISO. */
const BUILT_IN_FORMATS: [ids: number[], pattern: string][] = [
  [[1], '0'],
  [[2], '0.00'],
  [[3, 5, 6, 37, 38, 41, 42], '#,##0'],
  [[4, 7, 8, 39, 40, 43, 44], '#,##0.00'],
  [[9], '0%'],
  [[10], '0.00%'],
  [[11, 48], '0.00E+00'],
  [[12], '# ?/?'],
  [[13], '# ??/??'],
  [[14, 27, 28, 29, 30, 31, 36, 50, 51, 52, 53, 54, 57, 58], 'yyyy-mm-dd'],
  [[15], 'd-mmm-yy'],
  [[16], 'd-mmm'],
  [[17], 'mmm-yy'],
  [[18], 'h:mm AM/PM'],
  [[19], 'h:mm:ss AM/PM'],
  [[20, 32], 'h:mm'],
  [[21, 33], 'h:mm:ss'],
  [[22], 'yyyy-mm-dd h:mm'],
  [[45], 'mm:ss'],
  [[46], '[h]:mm:ss'],
  [[47], 'mm:ss.0'],
];
const ISO_DATE = 'yyyy-mm-dd';
/** 3/1/2025 can be read two ways, and the cell knows which is meant. */
const NUMERIC_DATE = /^(?:[dm]{1,2}\\?[/-]){2}y+(?:;@)?$/i;
const DAYS_FROM_1900_TO_1904 = 1462;
const EXCEL_PRECISION = 15;
const POSITIONS = new Map<string | undefined, RunFormat['position']>([
  ['superscript', 'raised'],
  ['subscript', 'lowered'],
]);

/** A run with no format of its own has its cell's. */
type RichText = string | { text: string; format?: RunFormat }[];

/** Gives each cell's text as Excel shows it. */
export class CellValues {
  private readonly strings: RichText[] = [];
  /** By cell style. */
  private readonly patterns: (string | undefined)[];
  private readonly formats: RunFormat[];
  private readonly fills: (string | undefined)[];

  constructor(
    file: OpenXmlPackage,
    private readonly countsFrom1904: boolean,
  ) {
    const isString = (name: string): boolean => name === 'si';
    eachElement(file.part('sharedStrings', 'xl/sharedStrings.xml'), isString, (item) => this.strings.push(richText(item)));
    const styles = parseXml(file.part('styles', 'xl/styles.xml'));
    const formats = new Map<number, string | undefined>(
      BUILT_IN_FORMATS.flatMap(([ids, pattern]) => ids.map((id) => [id, pattern])),
    );
    for (const { attributes } of childrenOf(childOf(styles, 'numFmts')))
      formats.set(Number(attributes.numFmtId), attributes.formatCode);
    const fonts = childrenOf(childOf(styles, 'fonts'));
    const cellStyles = childrenOf(childOf(styles, 'cellXfs'));
    this.patterns = cellStyles.map(({ attributes }) => formats.get(Number(attributes.numFmtId)));
    this.formats = cellStyles.map(({ attributes }) => formatOf(fonts[Number(attributes.fontId)]));
    const fills = childrenOf(childOf(styles, 'fills'));
    this.fills = cellStyles.map(({ attributes }) => fillOf(fills[Number(attributes.fillId)]));
  }

  contentOf(cell: XmlElement): CellContent {
    const { s: style = '0', vm: richValue } = cell.attributes;
    const format = this.formats[Number(style)] ?? {};
    // A picture in a cell, or a formula that was saved without its result.
    if (richValue || (childOf(cell, 'f') && !textOf(childOf(cell, 'v')) && cell.attributes.t !== 'str'))
      return { text: '', traces: [UNREAD] };
    const value = this.shownValue(cell);
    if (value === '') return { text: '', traces: fillTraces(this.fills[Number(style)]) };
    if (typeof value === 'string' && !format.isStruck) return { text: asShownIn(format.font, value).trim() };
    const runs = new Runs();
    if (typeof value === 'string') runs.add(value, format);
    else for (const run of value) runs.add(run.text, run.format ?? format);
    return contentOfBlocks(blocksOf(runs));
  }

  private shownValue(cell: XmlElement): RichText {
    const { t: type = 'n', s: style = '0' } = cell.attributes;
    if (type === 'inlineStr') return richText(childOf(cell, 'is'));
    const value = textOf(childOf(cell, 'v'));
    if (!value) return '';
    if (type === 's') return this.strings[Number(value)] ?? '';
    if (type === 'b') return isTrue(value) ? 'TRUE' : 'FALSE';
    if (type === 'd') return value.replace(/T00:00:00.*/, '');
    return type === 'n' && Number.isFinite(Number(value)) ? this.numberText(Number(value), this.patterns[Number(style)]) : value;
  }

  private numberText(value: number, pattern: string | undefined): string {
    const plain = String(Number(value.toPrecision(EXCEL_PRECISION)));
    if (!pattern || /^(?:general|@)$/i.test(pattern)) return plain;
    try {
      if (pattern !== ISO_DATE && NUMERIC_DATE.test(pattern)) return this.numberText(value, ISO_DATE);
      const isDate = this.countsFrom1904 && isDateFormat(pattern) && /[yd]/i.test(pattern);
      // The tag of a currency names a locale too, but Excel doesn't let that choose the decimal sign.
      return format(pattern.replace(/(\[\$[^\]-]+)-[^\]]*\]/g, '$1]'), isDate ? value + DAYS_FROM_1900_TO_1904 : value);
    } catch {
      // A pattern that numfmt doesn't know.
      return plain;
    }
  }
}

/** From a `font` of the workbook's styles, or from a run's properties. */
function formatOf(font: XmlElement | undefined): RunFormat {
  const strike = childOf(font, 'strike');
  return {
    isStruck: strike !== undefined && isTrue(strike.attributes.val ?? '1'),
    position: POSITIONS.get(childOf(font, 'vertAlign')?.attributes.val),
    font: (childOf(font, 'name') ?? childOf(font, 'rFont'))?.attributes.val,
  };
}

function fillOf(fill: XmlElement | undefined): string | undefined {
  const { rgb, theme, indexed, tint } = childOf(fill, 'patternFill', 'fgColor')?.attributes ?? {};
  const isSolid = childOf(fill, 'patternFill')?.attributes.patternType === 'solid';
  return isSolid ? (rgb?.slice(-6) ?? [theme, indexed, tint].join()) : undefined;
}

const unescaped = (text: XmlElement | undefined): string =>
  textOf(text).replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));

/** Leaves out the readings (`rPh`) that Japanese text carries. */
function richText(item: XmlElement | undefined): RichText {
  const runs = childrenOf(item, 'r').map((run) => {
    const properties = childOf(run, 'rPr');
    return { text: unescaped(childOf(run, 't')), format: properties && formatOf(properties) };
  });
  const plain = unescaped(childOf(item, 't'));
  return runs.length === 0 ? plain : [{ text: plain }, ...runs];
}
