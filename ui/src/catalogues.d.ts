// The modules that catalogues.ts makes.
declare module "virtual:catalogue/*" {
  /** Fluent source. */
  const catalogue: string;
  export default catalogue;
}
