import { phrasesOf } from '../language/phrases.js';
import { plainName, unwrappedName, WRAPPERS } from '../read/exports/fields.js';
import { isObject, perKey } from '../read/exports/values.js';

/**
 * The fields in which two chunks may differ and still merge, because they only place or describe a chunk. Any field that is
 * missing here may name an audience. Names are in the spelling of `plainName`, and brackets list alternatives.
 */

/**
 * These also say under which heading a chunk stands. Unstructured's `parent_id` is that of the heading above. The items of a
 * Docling document name no heading, so each `self_ref` is a place of its own.
 */
const HEADINGS = `heading(|s) header(|s|path) (h|header|heading)(1|2|3|4|5|6) (section|subsection|chapter)(|title|name|header|heading|path|number)
  breadcrumb(|s) title subtitle (page|sheet)name parentid selfref captions`;

const SOURCES = `source(|s|url|uri|file|path|name|type|document) file(|name|path|directory|type|ext|extension) (|relative|full)path
  (|canonical|web|page)url uri link (doc|document)(|name|title) parentfilepath attachedtofilename
  (mime|content)type format encoding extension`;
const IDS = `id uuid guid pk (chunk|node|element|doc|document|refdoc|source|file|page|record|point|vector|langchain|split|table|emailmessage)(id|uuid) childrenids`;
const POSITIONS = `page(|s|number|numbers|num|no|label|index|count|start|end) (total|num)(pages|chunks) sequencenumber
  linenumber row(number|index) slidenumber (start|end)(index|char|charidx|offset|line|page) char(start|end) seqnum
  chunk(|index|idx|number|num|no|count|size|overlap|start|end) splitidx(start|end) segment(start|end)seconds`;
const AUTHORSHIP = `author(|s) author.(name|email) description summary excerpt abstract subject keywords copyright lastmodifiedby
  producer creator generator parser loader embeddingmodel`;
const DATES = `date timestamp moddate lastmod sourcemodified reviewin (effective|issue|release|revision|publish|publication|pub|review)date
  (|last)(created|creation|modified|modification|updated|update|edited|reviewed|accessed|published|indexed|ingested|processed|crawled|fetched|uploaded)(|at|on|date|time)
  date(created|modified|updated|published|processed|approved)`;
const SIZES_AND_HASHES = `(|file|content|text)(size|length) (token|word|char|character)(s|count) (n|num)tokens
  (|content|file|doc|text|chunk|binary)hash checksum etag md5 sha(1|256) score`;
const EDITIONS = `draft published deprecated supersedes supersededby`;
const LOADERS = `pdfformatversion trapped ptex fullbanner is(acroform|xfa|collection|signatures)present islinearized
  schemaname nodetype languages categorydepth detection(classprob|origin) emphasizedtext(contents|tags)
  link(texts|urls|startindexes) origelements iscontinuation isextracted stylename headerfootertype
  tableextractionmethod numcarriedoverheaderrows`;
const SITE_LAYOUT = `layout template theme slug permalink aliases redirect(|s|from|to) (short|link|nav|menu|html|page)title intro
  sidebar(|position|label|classname|title) displayedsidebar sidenav nav(|order|exclude) parent grandparent has(children|toc) toc(|depth|hide|minheadinglevel|maxheadinglevel)
  tableofcontents outline hide(|title|tableofcontents) pagination(label|next|prev) next prev customediturl editurl editlink icon image cover thumbnail
  allowtitletodifferfromfilename sidebar.(label|badge|order|hidden) viewport themecolor robots
  sidebarkey hideinnavigation toc(label|icon|sticky) excerptseparator heroimage aside navbar pageclass pagefind translationkey`;

/** Safe only as a whole path, since another `location` or `parent` may be an office or a firm. */
const TOOLS_PATHS = `parent.$ref location.s3location.uri location.(web|confluence|sharepoint|salesforce)location.url
  xamzbedrockkb(sourceuri|chunkid|documentpagenumber) @search.(|reranker)score (creation|lastupdate)timeunix
  metadatastorage(path|name|size|lastmodified|contenttype|contentmd5|fileextension)`;

/** These place a chunk only as a number or a switch: a `position` may be a job, and an `index` a collection. */
const NUMBERS = `line(|s) lines.(from|to) row slide start end offset position index seq sequence order weight comments math`;

/** These place a chunk only with a number, a letter or a stage of publishing: a `status` may be "internal", and an `edition` "teachers". */
const STAGE_FIELDS = `(|doc|document)version revision rev edition status`;
const STAGES = `draft wip proposed proposal pending (|in|under)review reviewed inprogress alpha beta preview rc next new accepted approved rejected
  final published unpublished released live active effective inforce valid current latest stable main master updated revised
  old previous legacy outdated stale inactive expired deprecated obsolete superseded replaced retired withdrawn archive(|d)
  first second third ok success complete(|d) done processed indexed`;

/** Objects whose fields are looked at one by one, as a record's own are. */
const CONTAINERS = `source file doc document page chunk origin datasource dlmeta loc lines pdf info ptex author(|s) sidebar lastupdate`;

/** Whatever is inside these is a tool's own, or has names that the site chose. */
const WHOLE_OBJECTS = `coordinates bbox prov docitems splitoverlap links tableascells enrichmentorigins recordlocator relationships
  versions menu(|s) eleventynavigation dedup dedup(sources|sourcecount|documents|appliesto|current|superseded|supersededby)
  dedup(stalestatements|conflictswith|quotes|variations|traces|schemaversion) (og|twitter):(title|description|image|url|type|card)`;

/** `type` and `category` may hold anything, so they are safe only with one of Unstructured's kinds of element. */
const ELEMENT_TYPES = new Set<unknown>(
  `Document CompositeElement NarrativeText UncategorizedText Text Title ListItem Table TableChunk FigureCaption Image Formula
  CodeSnippet Address EmailAddress Header Footer PageNumber`.split(/\s+/),
);

const headings = new Set(phrasesOf(HEADINGS));
const toolsPaths = new Set(phrasesOf(TOOLS_PATHS));
const stageFields = new Set(phrasesOf(STAGE_FIELDS));
const stages = new Set(phrasesOf(STAGES));
const numbers = new Set(phrasesOf(NUMBERS));
const containers = new Set([...phrasesOf(CONTAINERS), ...WRAPPERS]);
const wholeObjects = new Set(phrasesOf(WHOLE_OBJECTS));
const descriptive = new Set(
  [HEADINGS, SOURCES, IDS, POSITIONS, AUTHORSHIP, DATES, SIZES_AND_HASHES, EDITIONS, LOADERS, SITE_LAYOUT].flatMap(phrasesOf),
);

/** `whole` is descriptive with all that it holds. `html` is the chunk's text with its markup. `other` may name an audience. */
export type FieldKind = 'heading' | 'descriptive' | 'whole' | 'html' | 'other';

/** `origin.filename` is descriptive, but `origin.tenant` and `tenant.id` are not. */
const kindOfPath = perKey((path): FieldKind | 'number' | 'stage' | 'container' => {
  if (toolsPaths.has(unwrappedName(path))) return 'descriptive';
  const steps = path.split('.').map(plainName);
  const inner = steps.findIndex((step) => !containers.has(step));
  if (wholeObjects.has(steps[inner])) return 'whole';
  if (inner >= 0 && inner < steps.length - 1) return 'other';
  const isIn = (names: Set<string>): boolean => names.has(steps[steps.length - 1]) || names.has(steps.slice(-2).join('.'));
  if (isIn(descriptive)) return isIn(headings) ? 'heading' : 'descriptive';
  if (isIn(stageFields)) return 'stage';
  if (isIn(numbers)) return 'number';
  return inner < 0 ? 'container' : 'other';
});

export function kindOfField(path: string, value: unknown): FieldKind {
  if (ELEMENT_TYPES.has(value) && /^(?:metadata\.)?(?:type|category)$/.test(path)) return 'descriptive';
  if (typeof value === 'string' && /^(?:metadata\.)?text_as_html$/.test(path)) return 'html';
  const kind = kindOfPath(path);
  if (kind === 'number')
    return typeof value !== 'object' && /^(?:-?[\d.]+|true|false)$/.test(String(value)) ? 'descriptive' : 'other';
  if (kind === 'stage') return [value].flat().every(isStage) ? 'descriptive' : 'other';
  if (kind === 'container') return isObject(value) ? 'descriptive' : 'other';
  return kind;
}

function isStage(value: unknown): boolean {
  if (typeof value !== 'string') return typeof value === 'number' || value instanceof Date;
  return /\d|^(?:rev\W*)?[a-z]$/i.test(value) || stages.has(plainName(value));
}
