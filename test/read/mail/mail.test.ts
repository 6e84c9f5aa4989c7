import { describe, expect, test } from 'vitest';
import { workspace } from '../../support/workspace.js';
import { saved } from '../office/packages.js';
import { failure, outline, readAs } from '../outline.js';
import { eml, msg, multipart } from './messages.js';

const FEE = 'A visitor’s permit costs 5 € a day.';
const HTML = 'text/html; charset=utf-8';

describe('the body', () => {
  test.each([
    ['a.eml', eml('A visitor’s permit costs\r\n5 € a day.')],
    ['a.eml', eml(`<p>${FEE}</p>`, HTML)],
    ['a.eml', eml('A visitor’s permit \r\ncosts 5 € a day.', 'text/plain; charset=utf-8; format=flowed')],
    [
      'a.eml',
      multipart([
        'Content-Type: text/plain; charset=iso-8859-1',
        'Content-Transfer-Encoding: quoted-printable',
        'A visitor=92s permit co=\r\nsts 5 =80 a day.',
      ]),
    ],
    ['a.eml', eml(FEE).replaceAll('\n', '')],
    ['a.msg', msg({ body: FEE })],
    ['a.msg', msg({ body: 'Shortened', html: `<meta charset="utf-8"><p>${FEE}` })],
    ['a.msg', msg({ rtf: String.raw`{\rtf1\ansi A visitor\rquote s permit costs 5 \'80 a day.\par}` })],
    [
      'a.msg',
      msg({
        rtf: String.raw`{\rtf1\fromhtml1{\*\htmltag <p>}\htmlrtf x\htmlrtf0 A visitor\'92s permit costs 5 {\*\htmltag &euro;} a day.}`,
      }),
    ],
    ['a.msg', eml(FEE)],
  ])('%s, form %#', async (name, content) => {
    const mail = await readAs(name, content);
    expect(outline(mail)).toEqual(['h1 Parking', `p ${FEE}`]);
    expect(mail.metadata).toMatchObject({ from: 'office@example.com', to: ['team@example.com'] });
  });
});

describe('replies', () => {
  const OLD = 'It costs 4 € a day.';
  const outlookHeader = ['From: Desk <desk@example.com>', 'Sent: 2 March 2025 10:00', 'To: Office', 'Subject: Parking'];
  test.each([
    ['marked lines', eml(`${FEE}\n\nOn 2 March 2025, desk@example.com wrote:\n> It costs 4 €\n> a day.`)],
    ['an answer below', eml(`Am 02.03.2025 schrieb desk@example.com:\n> ${OLD}\n\n${FEE}`)],
    ['an earlier header', eml(`${FEE}\n\n-----Original Message-----\n${outlookHeader.join('\n')}\n\n${OLD}`)],
    ['an earlier header in HTML', eml(`<p>${FEE}<hr><p>${outlookHeader.join('<br>')}<p>${OLD}`, HTML)],
    [
      'a wrapped introduction',
      eml(`${FEE}\nOn 2 March 2025 at 10:00, the front desk of the office <\ndesk@example.com> wrote:\n> ${OLD}`),
    ],
    ['a Japanese introduction', eml(`${FEE}\n\n2025年3月2日 Desk <desk@example.com>:\n> ${OLD}`)],
    ['an introduction alone', eml(`<p>${FEE}<p>On 2 March, desk@example.com wrote:<p>${OLD}`, HTML)],
    ['a cited block', eml(`<p>${FEE}<div>On 2 March, Desk wrote:</div><blockquote type="cite">${OLD}</blockquote>`, HTML)],
  ])('%s', async (_name, content) => {
    const { blocks } = await readAs('a.eml', content);
    expect(blocks.filter(({ quoted }) => quoted).map(({ text }) => text)).toEqual([OLD]);
    expect(blocks.filter(({ quoted }) => !quoted).map(({ text }) => text)).toEqual(['Parking', FEE]);
  });

  test.each([
    ['a limit', eml('Trailers:\n>5 m need two permits.'), '>5 m need two permits.'],
    ['an indent', eml(`<p>Note this.<blockquote>${FEE}</blockquote>`, HTML), FEE],
    ['an answer below a quoted header', eml(`> From: a@example.com\n> Date: 2 May\n>\n> How much?\n\n${FEE}`), FEE],
    ['a journey', eml('From: Leeds\nTo: York\nDate: 3 May\n\nBring 2 tickets.'), 'From: Leeds'],
  ])('%s is no quotation', async (_name, content, words) => {
    const { blocks } = await readAs('a.eml', content);
    expect(blocks.flatMap(({ text, quoted }) => (quoted ? [] : text)).join('\n')).toContain(words);
  });
});

test('a signature is one chunk under every mail, and attachments are documents', () => {
  const signature = 'Front desk, Mill Lane 4\n\nOpen on weekdays from 8 to 17.';
  const attached = ['Content-Type: application/msword; name="kiln.doc"', 'Content-Transfer-Encoding: base64'];
  const work = workspace({
    'a.eml': eml(`${FEE}\n--  \n${signature}`),
    'b.eml': multipart(
      ['Content-Type: text/plain', `The gate closes at night.\n\nKind regards,\n\n${signature}`],
      [...attached, saved('kiln-office.doc').toString('base64')],
    ),
    'c.msg': msg({ body: 'See the list.', attachment: { name: 'list.md', content: 'Bay 7 is for vans.' } }),
  });
  work.audit('.');
  const texts = work.chunks().map(({ text }) => text);
  expect(texts.filter((text) => text.includes('Mill Lane'))).toEqual(Array(2).fill(signature.replace('\n\n', '\n')));
  expect(texts.join('\n')).toMatch(/Ember \| 2400 W[\s\S]*Bay 7 is for vans/);
});

test('two mails that show other pictures are told apart', async () => {
  const showing = async (picture) => {
    const parts = [
      [`Content-Type: ${HTML}`, '<p>Park here: <img src="cid:map">'],
      ['Content-Type: image/png', 'Content-ID: <map>', picture],
    ];
    return (await readAs('a.eml', multipart(...parts))).blocks.at(-1).traces;
  };
  expect(await showing('north')).toEqual(await showing('north'));
  expect(await showing('north')).not.toEqual(await showing('south'));
});

test.each([
  ['S/MIME', 'a.eml', eml('AAAA', 'application/pkcs7-mime; smime-type=enveloped-data'), 'encrypted'],
  ['PGP', 'a.eml', eml('-----BEGIN PGP MESSAGE-----\nAAAA'), 'encrypted'],
  ['rights protection', 'a.msg', msg({ body: 'Protected', attachment: { name: 'message.rpmsg', content: 'x' } }), 'encrypted'],
  ['half a mail', 'a.eml', multipart(['Content-Type: text/plain', FEE]).slice(0, -20), 'corrupt'],
  ['no header', 'a.eml', FEE, 'corrupt'],
  ['half a message', 'a.msg', msg({ body: FEE.repeat(200) }).subarray(0, 6000), 'corrupt'],
  ['a renamed document', 'a.msg', saved('kiln-office.doc'), 'corrupt'],
])('%s is refused with its cause', async (_name, name, content, code) => {
  await expect(readAs(name, content)).rejects.toEqual(failure(code));
});
