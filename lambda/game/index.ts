// All that a game is built from, but for its screen's parts and its phone's fields. Pages may import it too.
export * from '../core/numbers';
export * from './actions';
export * from './choices';
export * from './colors';
export * from './contract';
export * from './deployment';
export * from './rules';
export * from './speech';
export * from './voice';
export * from './group';
export * from './sentence';
