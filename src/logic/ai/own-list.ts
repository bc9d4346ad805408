// The list of your own AIs, which `docs/your-own-ai.md` explains. Add a line for each, like this:
//
//   export { mine } from './mine';

export {};
