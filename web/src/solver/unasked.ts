/** The package's calls that the page never makes. The build leaves them out of the worker. */
export const UNASKED = ['games', 'operators', 'solvePlainly', 'hints', 'difficulty'] as const;
