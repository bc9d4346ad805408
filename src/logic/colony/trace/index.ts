export type { TraceHeader } from './format';
export { traceOf } from './print';
export { judgeTrace, readTrace, replayTrace, type Trace } from './read';
