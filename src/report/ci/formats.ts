import { REPORT_FORMATS } from '../options.js';

export const CHECK_FORMATS = [...REPORT_FORMATS, 'github', 'gitlab', 'sarif'] as const;
export type CheckFormat = (typeof CHECK_FORMATS)[number];

/** These end with the verdict and the accept command. The others are read by programs, and have no room for them. */
export const SPOKEN_FORMATS: CheckFormat[] = ['text', 'markdown', 'github'];
