import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import glob from 'fast-glob';
import { awsApiTexts, collectiveAgreements, labourCode, labourSheets, publicServiceSheets } from './data-files.js';
import type { Documents } from './files.js';
import { freeOrionPedia } from './freeorion.js';

/** Gives the documents that a set takes from one unpacked package. */
type Recipe = (root: string) => Documents;

/** Takes the files that match below the folders that match, and decompresses those that Debian compressed. */
function take(folders: string, ...patterns: string[]): Recipe {
  return (root) => {
    const documents: Documents = new Map();
    for (const cwd of glob.sync(folders, { cwd: root, onlyDirectories: true, absolute: true })) {
      for (const path of glob.sync(patterns, { cwd, followSymbolicLinks: false })) {
        const bytes = readFileSync(join(cwd, path));
        documents.set(path.replace(/\.gz$/, ''), path.endsWith('.gz') ? gunzipSync(bytes) : bytes);
      }
    }
    return documents;
  };
}

function priceTable(root: string): Documents {
  const [readme] = glob.sync('*.dist-info/METADATA', { cwd: root, absolute: true });
  const rows = readFileSync(readme, 'utf8').match(/^\|.*$/gm) ?? [];
  return new Map([['prices.md', `${rows.join('\n')}\n`]]);
}

/** The manual's file is named for its release, which would hide that the two are versions of one document. */
function debianEdu(root: string): Documents {
  const manuals = take('usr/share/doc/debian-edu-doc-en', 'debian-edu-*-manual.html')(root);
  const newest = manuals.get('debian-edu-trixie-manual.html') ?? manuals.get('debian-edu-bullseye-manual.html');
  return new Map(newest ? [['manual.html', newest]] : []);
}

const DEBIAN_REFERENCE = 'usr/share/{debian-reference,doc/debian-reference-common/docs}';

export const RECIPES: Record<string, Recipe> = {
  'ansible-guides': take('docs/docsite/rst', '{community,installation_guide,reference_appendices}/**/*.rst', 'dev_guide/*.rst'),
  'aws-api': (root) => awsApiTexts(root, ['sqs', 'sns', 'kinesis', 'sts', 'secretsmanager', 'logs', 'acm', 'budgets']),
  'curl-project': take('docs', '*.md', '!{CIPHERS*,HISTORY,BINDINGS}.md'),
  'debian-edu': debianEdu,
  'debian-faq': take('usr/share/doc/debian/FAQ', '*.en.html'),
  'debian-install-es': take('usr/share/doc/installation-guide-amd64/es', 'install.es.pdf.gz'),
  'debian-policies': take('usr/share/{,doc/debian-policy/}', 'developers-reference/*.html', 'policy.html/{ch,ap}-*.html'),
  'debian-reference-de': take(DEBIAN_REFERENCE, 'ch{02,09}.de.html'),
  'debian-reference-ja': take(DEBIAN_REFERENCE, 'ch{01,10}.ja.html'),
  django: take('usr/share/doc/python-django-doc/html', 'topics/{,auth/,http/,db/}*.html', 'ref/settings.html'),
  fastify: take('docs', '**/*.md'),
  'fr-collective-agreements': (root) => collectiveAgreements(root, [16, 44, 573, 1090, 1486, 1516, 1596, 1979]),
  'fr-labour-code': labourCode,
  'fr-labour-sheets': labourSheets,
  'fr-service-business': (root) => publicServiceSheets(root, 'professionnels', 4),
  'fr-service-citizens': (root) => publicServiceSheets(root, 'particuliers', 13),
  'freeorion-rules': freeOrionPedia,
  'jupyterhub-guides': take('docs/source', '**/*.{md,rst}', '!**/{changelog,contributor-list,gallery-*}.md', '!**/api/**'),
  'linux-guides': take('usr/share/doc/linux-doc-*/Documentation', '{process,admin-guide/sysctl,admin-guide/mm}/*.rst.gz'),
  'llvm-handbook': take(
    'usr/share/doc/llvm-*-doc/html',
    '{BugLifeCycle,CodeOfConduct,CodeReview,CodingStandards,Contributing,DeveloperPolicy,FAQ,GettingInvolved,GettingStarted*}.html',
    '{GitHub,GitRepositoryPolicy,HowTo{AddABuilder,ReleaseLLVM,SubmitABug},MeetupGuidelines,MyFirstTypoFix,Packaging}.html',
    '{Phabricator,ReleaseProcess,ReportingGuide,ResponseGuide,Security,SupportPolicy,TestingGuide,CMake,AdvancedBuilds}.html',
  ),
  'node-handbook': take('.', '{BUILDING,CONTRIBUTING,GOVERNANCE,SECURITY,onboarding}.md', 'doc/contributing/**/*.md'),
  'npm-docs': take('docs/content', '**/*.md'),
  'openstack-governance': take('.', 'reference/**/*.rst', 'doc/source/contributor/policies/*.rst'),
  postfix: take('usr/share/doc/postfix/html', '*_README.html', 'postconf.5.html'),
  postgresql: take(
    'usr/share/doc/postgresql-doc-*/html',
    '{runtime-config,auth,wal,backup,monitoring,logical-replication,install,ssl,routine}*.html',
    '{continuous-archiving,warm-standby,hot-standby,kernel-resources,upgrading,limits,locale,multibyte,predefined-roles,role-*}.html',
  ),
  'r-admin': take('usr/share/R/doc/manual', 'R-{admin,FAQ}.html'),
  'rhel-stig': take('usr/share/doc/ssg-nondebian', 'table-rhel8-stig.html'),
  'slurm-guides': take(
    'usr/share/doc/slurm-wlm*/html',
    '*.html',
    '!{s[a-df-kmp-z]*,*.conf,*api*,*plugins,configurator*,publications,news,slurm_ug*}.html',
  ),
  // The one set with a changelog and an index, as a downloaded manual has them.
  sqlite: take(
    'usr/share/doc/sqlite3',
    '{changes,keyword_index,about,cli,compile,datatype3,faq,fileformat2,footprint,howtocorrupt,json1,limits,lts}.html',
    '{lang_corefunc,lang_datefunc,optoverview,pragma,quirks,security,testing,th3,wal,whentouse}.html',
  ),
  'swift-guides': take('doc/source', '*.rst', '{api,admin,ops_runbook,install}/**/*.rst'),
  tokencost: priceTable,
  'weblate-guides': take('docs', '{admin,user,devel}/**/*.rst', '{faq,workflows,vcs}.rst'),
};
