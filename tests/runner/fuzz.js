// `npm run fuzz [-- <libFuzzer flags>]`: a minute on each target, unless the flags say otherwise.
import { fuzz } from './fuzzers.js';

fuzz(['-max_total_time=60', ...process.argv.slice(2)], { keepCorpus: true });
