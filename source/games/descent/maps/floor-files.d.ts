// The build puts the text of each floor file that is imported into the bundle, since a game reads no files.
declare module '*.floor' {
  const text: string;
  export default text;
}
