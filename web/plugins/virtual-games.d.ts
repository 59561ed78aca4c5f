declare module 'virtual:games' {
  const games: import('make10').Game[];
  export default games;
}
