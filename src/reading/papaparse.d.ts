// The part of Papa Parse that is used. Its published types would bring Node's into the shared folders.
declare module 'papaparse/papaparse.min.js' {
  const papa: {
    parse(text: string, config: { delimiter: string; newline: string }): { data: string[][]; errors: unknown[] };
  };
  export default papa;
}
