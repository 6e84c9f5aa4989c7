import { expect, test } from 'vitest';
import { readDocx } from '../../../src/read/office/docx.js';
import { readEpub } from '../../../src/read/office/epub.js';
import { readOdt } from '../../../src/read/office/odt.js';
import { failure } from '../outline.js';
import { docx, fixture, zip } from './packages.js';

const compoundFile = (stream) => Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(stream, 'utf16le')]);

/** Changes the unpacked size that the archive's directory gives for its last entry. */
function claiming(size, file) {
  file.writeUInt32LE(size, file.lastIndexOf('PK\x01\x02') + 24);
  return file;
}

const LONG_BODY = '<w:p><w:r><w:t>Boil it.</w:t></w:r></w:p>'.repeat(20_000);
const NUMBERS = Array.from({ length: 400_000 }, (_, index) => (index * 2654435761) % 2 ** 32).join('');
const LOCKED_BOOK = {
  'META-INF/container.xml': '<container><rootfile full-path="book.opf"/></container>',
  'book.opf': '<package/>',
  'META-INF/encryption.xml': '<encryption><CipherReference URI="one.xhtml"/></encryption>',
};

test.each([
  ['a password', readDocx, compoundFile('EncryptedPackage'), 'encrypted'],
  ['an ODT password', readOdt, zip({ 'META-INF/manifest.xml': '<manifest:encryption-data/>' }), 'encrypted'],
  ['rights protection', readEpub, zip(LOCKED_BOOK), 'encrypted'],
  ['the old format', readDocx, compoundFile('WordDocument'), 'unreadable'],
  ['a scan', readDocx, docx('<w:p/>', { 'word/media/page.png': '' }), 'no-text'],
  ['no bytes', readDocx, Buffer.alloc(0), 'corrupt'],
  ['half a file', readDocx, fixture('care.docx').subarray(0, 9000), 'corrupt'],
  ['a renamed workbook', readDocx, fixture('prices.xlsx'), 'corrupt'],
  ['too much text', readDocx, claiming(600 * 2 ** 20, docx(NUMBERS)), 'too-large'],
  ['more text than it admits', readDocx, claiming(5000, docx(LONG_BODY)), 'corrupt'],
  ['deep nesting', readDocx, docx('<w:sdt>'.repeat(600)), 'too-deep'],
])('%s', (_name, read, bytes, code) => {
  expect(() => read(bytes)).toThrow(failure(code));
});
