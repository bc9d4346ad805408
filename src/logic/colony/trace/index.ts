export type { TraceHeader } from './format';
export { looksLikeTrace } from './parse';
export { traceOf } from './print';
export { MAX_TRACE_BYTES, readTrace, type Trace } from './read';
export { judgeTrace, replayTrace } from './replay';
