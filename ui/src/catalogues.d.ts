// The modules that catalogues.ts makes.
declare module "virtual:catalogue/*" {
  /** Fluent source. */
  const catalogue: string;
  export default catalogue;
}

declare module "virtual:languages" {
  /** English is first, and has nothing to load. */
  const languages: {
    tag: string;
    name: string;
    load?: () => Promise<{ default: { direction: "ltr" | "rtl"; source: string } }>;
  }[];
  export default languages;
}
