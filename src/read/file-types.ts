import { formatOf } from './formats.js';

const PICTURES = new Set('png jpg jpeg jfif gif bmp tif tiff webp pbm pgm ppm avif heic heif ico icns svg psd'.split(' '));

export const isPicture = (path: string): boolean => PICTURES.has(formatOf(path));
