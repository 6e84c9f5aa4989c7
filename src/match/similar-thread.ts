import { parentPort, workerData } from 'node:worker_threads';
import { findSimilarRows } from './similar.js';

parentPort?.postMessage(findSimilarRows(workerData.columns, workerData.threshold));
