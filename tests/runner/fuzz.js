// `npm run fuzz [-- <libFuzzer flags>]`: a minute on each target, unless the flags say otherwise.
import { fuzz } from './ctest.js';

// A target's working folder is its corpus, so each run goes on from the inputs of the last.
fuzz(['-max_total_time=60', ...process.argv.slice(2), '.']);
