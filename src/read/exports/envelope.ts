import { hashText } from '../../text/hash.js';
import { AROUND, PLACE_FIELDS, plainName, WRAPPERS } from './fields.js';
import { isObject, parseJson } from './values.js';

/** What a store's answer says of the records that it left for another answer. */
export interface Paging {
  line: number;
  /** Where the next page starts: an id, or a token. */
  next?: string;
  /** How many records the pages hold together. */
  total?: number;
}

/** `records` is how many the file has. */
export type PagingListener = (paging: Paging, records: number) => void;

const names = (list: string): Set<string> => new Set(list.split(' '));

// All in the spelling of `plainName`.
const NEXT_PAGE = names('nextpageoffset nexttoken nextpagetoken nextcursor nextpage next @odata.nextlink hasmore pagination');
const TOTALS = names('@odata.count numfound');
/** These are about the request, or are the skeleton of a Docling document. Anything else may name the records' audience. */
const NOT_ABOUT_RECORDS = names(
  'usage took time status code timedout shards scrollid pitid maxscore total totalresults count limit offset start included ' +
    'distances data errors deprecations responsemetadata responseheader numfoundexact guardrailaction @odata.context ' +
    '@search.nextpageparameters docstore/metadata docstore/refdocinfo',
);
const DOCLING_SKELETON = names('schemaname version name body furniture groups pages pictures tables keyvalueitems formitems');
/** A list of records under any other name is a collection of that name. */
const USUAL_LISTS = names(
  'points hits matches data records chunks documents docs items result results value rows nodes elements objects entities ' +
    'vectors texts tables passages retrievalresults docstore/data',
);
const OF_THE_COLLECTION = names('id uuid name');
const OUTRANKED = new Set(Object.values(PLACE_FIELDS).flatMap((paths) => paths.map((path) => path.split('.')[0])));
const LONGEST_VALUE = 4096;

/** The fields that stand beside a list of records, such as Pinecone's `namespace`. They hold for each of the records. */
export class Envelope {
  paging: Paging | undefined;
  private readonly fields = new Map<string, string>();

  /** `parent` is the key of the object that holds the field. */
  add(parent: string, key: string, json: string, line: number): void {
    const name = plainName(key);
    if (NEXT_PAGE.has(name)) this.paging = { ...this.paging, line, next: this.paging?.next ?? nextPage(parseJson(json)) };
    else if (TOTALS.has(name) || (parent === 'hits' && name === 'total')) {
      const total = parseJson(json);
      this.paging = { ...this.paging, line, total: Number(isObject(total) ? total.value : total) };
    } else if (!NOT_ABOUT_RECORDS.has(name) && json !== 'null') {
      const value = json.length > LONGEST_VALUE ? `"${hashText(json)}"` : json;
      this.fields.set(this.fields.has(key) ? `${parent}.${key}` : key, value);
    }
  }

  /** Gives a function that writes the fields into the JSON of a record from the list of this name. */
  writerFor(list: string): (json: string) => string {
    const isDocling = this.fields.get('schema_name') === '"DoclingDocument"';
    const fields = [...this.fields]
      .filter(([key]) => !(isDocling && DOCLING_SKELETON.has(plainName(key))))
      .map(([key, value]) => [OF_THE_COLLECTION.has(plainName(key)) ? `collection_${key}` : key, value]);
    if (!USUAL_LISTS.has(plainName(list)))
      fields.push([this.fields.has('collection') ? 'list' : 'collection', JSON.stringify(list)]);
    const members = fields.map(([key, value]) => {
      const quoted = JSON.stringify(key);
      return { quoted, json: `${quoted}:${value}`, yields: OUTRANKED.has(plainName(key)) || WRAPPERS.has(plainName(key)) };
    });
    return (json) => {
      if (members.length === 0 || !/^\{\s*"/.test(json)) return json;
      // A field that could hide one of the record's own goes into a wrapper that ranks below them.
      const [plain, wrapped]: string[][] = [[], []];
      for (const member of members) (member.yields || json.includes(member.quoted) ? wrapped : plain).push(member.json);
      if (wrapped.length > 0) plain.push(`"${AROUND}":{${wrapped.join(',')}}`);
      return `${json.slice(0, -1)},${plain.join(',')}}`;
    };
  }
}

/** Pinecone writes {"next": token}. */
function nextPage(field: unknown): string | undefined {
  const value = isObject(field) ? field.next : field;
  return value === undefined || value === null || value === false || value === '' ? undefined : String(value);
}
