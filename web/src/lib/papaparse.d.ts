// Its published types bring Node's globals into the whole app, so the two calls that are used are declared here.
declare module "papaparse/papaparse.min.js" {
  const Papa: {
    parse(
      text: string,
      options: { delimiter: string; newline: string; preview: number },
    ): { data: string[][]; errors: { row: number }[] };
    unparse(rows: string[][], options: { quotes?: (cell: string) => boolean; delimiter?: string }): string;
  };
  export default Papa;
}
